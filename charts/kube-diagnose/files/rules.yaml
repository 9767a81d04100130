a: "Some meaning"
