// Not a module, so that it runs before the first paint and a dark page never flashes white.

try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.getItem('gridplay.theme') ?? '""');
} catch {
  // The system's theme applies.
}
