// Puts the chosen theme and font on every page before its first paint.
// Pages load it as a classic script, which blocks painting, so it may import and export nothing.

try {
  const { data } = JSON.parse(localStorage.getItem("pokerpg.preferences") ?? "{}");
  for (const name of ["theme", "font"]) {
    if (typeof data?.[name] === "string") document.documentElement.dataset[name] = data[name];
  }
} catch {
  // With storage blocked or damaged, the page follows the device.
}
