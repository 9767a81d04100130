# Made by `make generate`.
{}
