// Shows the field that a problem's or a change's link names.

function showSoughtField(): void {
  const field = document.getElementById(location.hash.slice(1));
  if (!field) return;
  // A picker hides its own select, and draws a box after it.
  const box = field.parentElement?.querySelector(`#${CSS.escape(field.id)} + .select2`) ?? field;
  document.querySelector(".is-sought")?.classList.remove("is-sought");
  box.classList.add("is-sought");
  box.scrollIntoView({ block: "center" });
  field.focus({ preventScroll: true });
}

// After the pickers are built, which moves what lies below them.
addEventListener("load", showSoughtField);
addEventListener("hashchange", showSoughtField);
