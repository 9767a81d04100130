
for (const command of document.querySelectorAll(".command")) {
  const button = document.createElement("button");
  button.textContent = "Copy";
  button.onclick = async () => {
    getSelection().selectAllChildren(command);
    await navigator.clipboard.writeText(command.textContent);
    button.textContent = "Copied";
  };
  command.after(button);
}
