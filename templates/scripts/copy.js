// The buttons that copy an example, or the whole program that it is part of.
{
  // Of a terminal session, only the commands are wanted.
  const shownCode = (button) => {
    const code = button.parentElement.querySelector("code").cloneNode(true);
    if (code.querySelector(".prompt")) for (const part of code.querySelectorAll(".prompt, .output")) part.remove();
    return code.textContent.replace(/\n+$/, "");
  };

  // A page served over plain HTTP has no clipboard API.
  const copyBySelection = (text, button) => {
    const field = docgen.element("textarea", { class: "announcer", readonly: "" }, text);
    button.after(field);
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    button.focus();
    return isCopied;
  };

  const copy = async (button) => {
    const text = button.dataset.program ?? shownCode(button);
    let isCopied = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      isCopied = copyBySelection(text, button);
    }
    const announcer = document.querySelector(".announcer[aria-live]");
    announcer?.replaceChildren(announcer.dataset[isCopied ? "copied" : "refused"] ?? "");
    button.classList.toggle("copied", isCopied);
    setTimeout(() => {
      button.classList.remove("copied");
      announcer?.replaceChildren();
    }, 2000);
  };

  for (const button of document.querySelectorAll(".listing :is(.copy-button, .program-button)")) {
    button.hidden = false;
    button.addEventListener("click", () => copy(button));
  }
}
