const RECEIPT_MS = 2500;

/** Makes a button copy an element's text, and say so. Where the browser refuses, the text is selected instead. */
export function copyOnClick(button, source) {
  const label = button.textContent;
  let timer;
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(source.value ?? source.textContent);
      button.textContent = 'Copied';
    } catch {
      if (source.select) source.select();
      else getSelection().selectAllChildren(source);
      button.textContent = 'Selected: copy it';
    }
    clearTimeout(timer);
    timer = setTimeout(() => (button.textContent = label), RECEIPT_MS);
  });
}
