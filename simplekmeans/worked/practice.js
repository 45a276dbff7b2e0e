// Checks a round of a practice page. Python has written into each box the limits of its right
// answer, so this script only reads numbers and compares them.
"use strict";

const DECIMAL = "(\\d+[.,]?\\d*|[.,]\\d+)";

// The ways to write a number, each with its value. The parts are the decimals in the pattern.
const FORMS = [
  [`^${DECIMAL}$`, (value) => value],
  [`^${DECIMAL} ?/ ?${DECIMAL}$`, (top, bottom) => top / bottom],
  [`^(\\d+) (\\d+) ?/ ?(\\d+)$`, (whole, top, bottom) => (whole * bottom + top) / bottom],
  [`^(?:sqrt|√) ?${DECIMAL}$`, Math.sqrt],
  [`^(?:sqrt|√) ?\\( ?${DECIMAL} ?\\)$`, Math.sqrt],
];

// Turn what other keyboards give, such as wide digits or 2⅓, into plain characters.
function plain(text) {
  const spaced = text.replace(/[¼-¾⅐-⅞]/g, " $&");
  const narrow = spaced.normalize("NFKC").replace("⁄", "/");
  return narrow.toLowerCase().replace(/\s+/g, " ").trim();
}

// Return NaN if the text is not a number.
function numberIn(text) {
  if (/^[-−]/.test(text)) {
    return -numberIn(text.slice(1));
  }
  for (const [pattern, valueOf] of FORMS) {
    const match = text.match(pattern);
    if (match) {
      const parts = match.slice(1).map((part) => Number(part.replace(",", ".")));
      return valueOf(...parts);
    }
  }
  return NaN;
}

// Return the end of a sentence about a box, or "" if the box is right.
function complaintAbout(box) {
  const text = plain(box.value);
  if (text === "") {
    return "is missing.";
  }
  const value = numberIn(text);
  if (Number.isNaN(value)) {
    return "is not a number that this page can read. Write it like 2.33 or 7/3.";
  }
  const isRight = Number(box.dataset.low) <= value && value < Number(box.dataset.high);
  return isRight ? "" : "is not right.";
}

function check(form) {
  const verdict = form.querySelector(".verdict");
  const boxes = form.querySelectorAll("input");
  for (const box of boxes) {
    box.removeAttribute("aria-invalid");
  }
  for (const box of boxes) {
    const complaint = complaintAbout(box);
    if (complaint) {
      const place = `round ${form.dataset.round}, ${box.getAttribute("aria-label")}`;
      verdict.textContent = `Look again at ${place} ${complaint}`;
      box.setAttribute("aria-invalid", "true");
      box.focus();
      box.scrollIntoView({ block: "center" });
      return;
    }
  }
  finish(form);
}

// Lock a round that is right, and show what follows it.
function finish(form) {
  form.querySelector(".verdict").textContent = `Round ${form.dataset.round} is right.`;
  form.classList.add("right");
  for (const box of form.querySelectorAll("input")) {
    box.readOnly = true;
  }
  const next = form.nextElementSibling;
  next.hidden = false;
  next.scrollIntoView();
  (next.querySelector("h3") ?? next).focus();
}

for (const form of document.forms) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    check(form);
  });
}
