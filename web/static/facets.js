// Filters a long list of facet values, keeps the panel's place, and selects a range of years by dragging across the histogram.
const sieve = document.querySelector('.sieve');
if (sieve) {
  sieve.hidden = false;
  if (location.hash === `#${sieve.parentElement.id}`) addEventListener('load', () => sieve.focus());
  sieve.addEventListener('input', () => {
    const text = sieve.value.trim().toLowerCase();
    for (const item of sieve.parentElement.querySelectorAll('li')) {
      item.hidden = ![...item.querySelectorAll('.name')].some((name) => name.textContent.toLowerCase().includes(text));
      if (text) item.querySelector('details')?.setAttribute('open', '');
    }
  });
}

// On a narrow screen the panel scrolls, and the next pick is near the last.
const panels = document.querySelector('.panels');
if (panels) {
  panels.scrollTop ||= sessionStorage.getItem('fabriclore-panels');
  sessionStorage.removeItem('fabriclore-panels');
  panels.addEventListener('click', () => sessionStorage.setItem('fabriclore-panels', panels.scrollTop));
}

for (const chart of document.querySelectorAll('.bars')) {
  const bars = [...chart.querySelectorAll('.go')];
  const barAt = (event) => bars.indexOf(event.target.closest('.go'));
  let first = -1;

  chart.addEventListener('dragstart', (event) => event.preventDefault());
  chart.addEventListener('mousedown', (event) => (first = event.button === 0 ? barAt(event) : -1));
  chart.addEventListener('mouseover', (event) => {
    const last = barAt(event);
    if (first < 0 || last < 0) return;
    bars.forEach((bar, i) => bar.classList.toggle('swept', Math.min(first, last) <= i && i <= Math.max(first, last)));
  });
  addEventListener('mouseup', () => {
    const swept = bars.filter((bar) => bar.classList.contains('swept'));
    first = -1;
    swept.forEach((bar) => bar.classList.remove('swept'));
    if (swept.length < 2) return;
    const [bar] = swept;
    const address = new URL(bar.href ?? bar.formAction);
    address.searchParams.delete('year');
    swept.forEach((each) => address.searchParams.append('year', each.firstElementChild.dataset.year));
    if (bar.form) Object.assign(bar.form, { action: address }).submit();
    else location.assign(address);
  });
}
