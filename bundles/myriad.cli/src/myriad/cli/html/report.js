const root = document.documentElement;
root.classList.toggle('dark', matchMedia('(prefers-color-scheme: dark)').matches);
document.getElementById('theme').onclick = () => root.classList.toggle('dark');

for (const link of document.querySelectorAll('a[href^="#"]')) {
  link.onclick = () => {
    document.getElementById(link.hash.slice(1)).open = true;
  };
}

for (const story of document.querySelectorAll('.story:has(nav)')) {
  const rows = [...story.querySelectorAll('[data-step]')];
  const list = story.querySelector('.steps');
  const last = rows.length - 1;
  let current = last;

  const show = (wanted) => {
    current = Math.max(0, Math.min(last, wanted));
    for (const part of story.querySelectorAll('[data-frame]')) {
      part.hidden = Number(part.dataset.frame) !== current;
    }
    rows.forEach((row, step) => row.classList.toggle('current', step === current));
    list.scrollTop = rows[current].offsetTop - list.clientHeight / 2;
  };
  const moves = {
    Start: () => show(0),
    Back: () => show(current - 1),
    Forward: () => show(current + 1),
    End: () => show(last),
  };
  const keys = { Home: moves.Start, ArrowLeft: moves.Back, ArrowRight: moves.Forward, End: moves.End };

  for (const button of story.querySelectorAll('nav button')) {
    button.onclick = moves[button.name];
  }
  rows.forEach((row, step) => {
    row.onclick = () => show(step);
  });
  for (const bar of story.querySelectorAll('[data-id^="step-"]')) {
    bar.onclick = () => show(Number(bar.dataset.id.slice('step-'.length)) - Number(rows[0].dataset.step));
  }
  story.tabIndex = 0;
  story.onkeydown = (event) => {
    if (event.key in keys && !event.altKey) {
      event.preventDefault();
      keys[event.key]();
    }
  };
  story.closest('details').ontoggle = () => show(current);
  show(last);
}
