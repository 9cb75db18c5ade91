// Copy for reply, and links that copy themselves. Without this script they lead to pages that show the same.
const root = document.documentElement.dataset.root;
const dialog = document.getElementById('copy');
const field = dialog.querySelector('textarea');
const outcome = dialog.querySelector('output');
const style = dialog.querySelector('form').elements.style;
let asked;

// The clipboard API exists only on https and localhost, and many a cluster's intranet is neither.
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const offer = (event) => {
      event.clipboardData.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', offer);
    const copied = document.execCommand('copy');
    document.removeEventListener('copy', offer);
    return copied;
  }
}

async function cite(parameters) {
  asked = parameters;
  asked.set('style', style.value);
  outcome.value = field.value = '';
  if (!dialog.open) dialog.showModal();
  try {
    const answer = await fetch(`${root}api/v1/cite?${asked}`);
    if (!answer.ok) throw new Error((await answer.json()).detail);
    field.value = await answer.text();
    const copied = await copy(field.value);
    if (!copied) field.select();
    outcome.value = copied ? '✓ Copied to the clipboard' : 'The browser did not allow copying. Copy the selected text.';
  } catch (failure) {
    outcome.value = failure.message;
  }
}

async function copyLink(link) {
  if (!(await copy(link.dataset.copyLink))) return location.assign(link.href);
  const label = (link.dataset.label ??= link.textContent);
  link.setAttribute('aria-live', 'polite');
  link.textContent = '✓ Link copied';
  setTimeout(() => (link.textContent = label), 1500);
}

document.addEventListener('click', (event) => {
  const link = event.target.closest('a[data-cite], a[data-copy-link]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if ('cite' in link.dataset) cite(new URL(link.href).searchParams);
  else copyLink(link);
});

document.getElementById('ticked')?.addEventListener('submit', (event) => {
  event.preventDefault();
  cite(new URLSearchParams(new FormData(event.target)));
});

for (const button of document.querySelectorAll('[data-copy-field]')) {
  const source = document.getElementById(button.dataset.copyField);
  button.hidden = false;
  button.setAttribute('aria-live', 'polite');
  button.addEventListener('click', async () => {
    if (await copy(source.value)) button.textContent = '✓ Copied';
    else source.select();
  });
}

dialog.addEventListener('change', () => cite(asked));
