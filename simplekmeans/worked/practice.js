// Checks the rounds of a practice page, and keeps what was typed. Python has written into each box
// the limits of its right answer, so checking is only reading numbers and comparing them.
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
    return `is not a number that this page can read. ${box.dataset.hint}`;
  }
  const isRight = Number(box.dataset.low) <= value && value < Number(box.dataset.high);
  return isRight ? "" : "is not right.";
}

function boxesOf(part) {
  return [...part.querySelectorAll("input")];
}

function check(form) {
  removeComplaints(form);
  const wrong = boxesOf(form).find(complaintAbout);
  if (wrong) {
    complain(form, wrong);
    return;
  }
  setRight(form, true);
  // The verdict takes the button's place. If the page jumped on, a second tap could hit anything.
  const next = form.nextElementSibling;
  (next.querySelector("h3") ?? next).scrollIntoView({ block: "nearest" });
  form.querySelector(".verdict").focus();
}

// The complaint stands right under its box, where a phone's keyboard cannot cover it.
function complain(form, box) {
  const row = box.closest("tr");
  const newRow = row.closest("table").insertRow(row.rowIndex + 1);
  newRow.className = "complaint";
  const cell = newRow.insertCell();
  cell.colSpan = row.cells.length;
  cell.setAttribute("role", "alert");
  const place = `round ${form.dataset.round}, ${box.getAttribute("aria-label")}`;
  cell.textContent = `Look again at ${place} ${complaintAbout(box)}`;

  box.setAttribute("aria-invalid", "true");
  box.focus();
  box.scrollIntoView({ block: "center" });
}

function removeComplaints(form) {
  form.querySelector(".complaint")?.remove();
  form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
}

// A round that is right is locked, and what follows it is shown.
function setRight(form, isRight) {
  form.classList.toggle("right", isRight);
  form.nextElementSibling.hidden = !isRight;
  for (const box of boxesOf(form)) {
    box.readOnly = isRight;
  }
}

// The style sheet makes a long number smaller, so that all of it stays in its box.
function fit(box) {
  box.style.setProperty("--length", box.value.length || 1);
}

// Return what `action` does with the browser's storage. A browser can refuse at any time.
function withStorage(sheet, action) {
  try {
    return action(localStorage);
  } catch {
    sheet.classList.add("not-kept");
    sheet.querySelector(".keeping").textContent =
      "This browser does not let the page keep your work. It is lost if you close or reload the page.";
    return null;
  }
}

// Each box is stored by itself, so a second tab with the same exercise overwrites no other box.
function keepBoxes(sheet) {
  sheet.querySelector(".keeping").textContent = "What you type is kept in this browser.";
  for (const [index, box] of boxesOf(sheet).entries()) {
    const name = `${sheet.dataset.storageName} box ${index}`;
    box.value = withStorage(sheet, (storage) => storage.getItem(name)) ?? "";
    fit(box);
    box.addEventListener("input", () => {
      fit(box);
      withStorage(sheet, (storage) =>
        box.value ? storage.setItem(name, box.value) : storage.removeItem(name),
      );
    });
  }
}

function startAgain(sheet) {
  for (const form of sheet.querySelectorAll("form")) {
    removeComplaints(form);
    setRight(form, false);
  }
  for (const box of boxesOf(sheet)) {
    box.value = "";
    box.dispatchEvent(new Event("input"));
  }
}

function setUp(sheet) {
  keepBoxes(sheet);
  for (const form of sheet.querySelectorAll("form")) {
    setRight(form, !form.hidden && !boxesOf(form).some(complaintAbout));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      check(form);
    });
  }
  sheet.querySelector(".again").addEventListener("click", () => {
    if (confirm("Erase all your work on this exercise?")) {
      startAgain(sheet);
    }
  });
  window.addEventListener("beforeunload", (event) => {
    if (sheet.classList.contains("not-kept") && boxesOf(sheet).some((box) => box.value)) {
      event.preventDefault(); // the browser then asks before it leaves the page
    }
  });
}

document.querySelectorAll(".practice").forEach(setUp);
