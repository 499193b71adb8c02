// A phone's hand. It knows no rules: it shows the state that the table sends, and sends taps back.
"use strict";

const POLL_LIMIT = 14000; // ms; the table answers every poll within ten seconds
const TAP_LIMIT = 4000;
const RETRY = 700;
const DOUBLE_TAP = 350;
const MOST_ACROSS = 7;

const byId = (id) => document.getElementById(id);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

let words = null;
let state = {};
let version = "";
let token = "";
let secret = "";
let polling = new AbortController();
let taps = Promise.resolve(); // sent one at a time, so that they arrive in order
let movedAt = -DOUBLE_TAP;

// Some scanners' browsers have no storage, so the token is also kept in the address.
function stored(key, value) {
  try {
    return value === undefined ? localStorage.getItem(key) : localStorage.setItem(key, value);
  } catch (error) {
    return null;
  }
}

function readAddress() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  secret = fragment.get("join") || "";
  token = fragment.get("seat") || stored("token") || "";
}

function keepToken(given) {
  token = given;
  stored("token", token);
  history.replaceState(null, "", `#seat=${token}&join=${secret}`);
}

function pollAgain() {
  version = "";
  polling.abort();
}

async function request(path, options, limit, controller = new AbortController()) {
  const timer = setTimeout(() => controller.abort(), limit);
  try {
    const reply = await fetch(path, { cache: "no-store", signal: controller.signal, ...options });
    const body = reply.status === 200 ? await reply.json() : null;
    return { status: reply.status, version: reply.headers.get("X-Version"), body };
  } finally {
    clearTimeout(timer);
  }
}

function post(key, verb, value, position) {
  const body = JSON.stringify({ verb, value, position });
  return request("/act", { method: "POST", headers: { "X-Token": key }, body }, TAP_LIMIT);
}

function tap(verb, value = "") {
  const position = state.position || 0;
  // A tap that failed is never sent again. The state that follows shows what happened.
  taps = taps.then(() => post(token, verb, value, position)).then(
    (reply) => (reply.status !== 200 || verb === "card") && settleSoon(),
    pollAgain
  );
}

// A tap that changes nothing brings no new state, so its check box has to be put back.
let settling = 0;
function settleSoon() {
  clearTimeout(settling);
  settling = setTimeout(() => state.hand && showCards(byId("hand"), state.hand, true), 600);
}

function move(verb) {
  if (performance.now() - movedAt >= DOUBLE_TAP) {
    movedAt = performance.now();
    tap(verb);
  }
}

async function join(seat) {
  const reply = await post(secret, "join", seat.player, 0).catch(() => ({}));
  if (reply.body) {
    stored("name", seat.name);
    stored("secret", secret);
    keepToken(reply.body.token);
  }
  pollAgain();
}

function leave() {
  stored("name", "");
  tap("leave");
}

// Drawing. Whatever came from the table is only ever set as text.

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function image(className, source) {
  return Object.assign(element("img", className), { src: source, alt: "" });
}

function button(label, action, ...children) {
  const made = element("button", "", ...children);
  made.setAttribute("aria-label", label);
  made.addEventListener("click", action);
  return made;
}

// Setting the same text again would make a screen reader repeat it.
function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

// Leaves an unchanged list alone, so that the focus stays in it.
function showList(parent, items, make) {
  const key = JSON.stringify(items);
  if (parent.dataset.key !== key) parent.replaceChildren(...items.map(make));
  parent.dataset.key = key;
}

function makeCard(card, inHand) {
  const index = element("span", "index", card.index, ...(card.pip ? [image("", card.pip)] : []));
  const paper = element("span", "paper", image("picture", card.picture), index, element("span", "stand-in"));
  paper.setAttribute("aria-hidden", "true");
  const made = element("div", "card", paper);
  Object.assign(made.dataset, { id: card.id, name: card.name });
  if (inHand) {
    const box = Object.assign(element("input", ""), { type: "checkbox" });
    box.setAttribute("aria-label", card.name);
    box.addEventListener("click", () => tap("card", card.id));
    made.prepend(box);
  }
  return made;
}

function showCards(parent, cards, inHand) {
  const key = ({ id, name }) => id + name; // so that a card is made again in a new language
  const old = new Map([...parent.children].map((node) => [key(node.dataset), node]));
  const nodes = cards.map((card) => old.get(key(card)) || makeCard(card, inHand));
  old.forEach((node) => nodes.includes(node) || node.remove());
  cards.forEach((card, at) => {
    const node = nodes[at];
    if (parent.children[at] !== node) parent.insertBefore(node, parent.children[at]);
    const looks = { red: card.red, dim: card.dim, new: card.new, court: card.picture !== card.pip };
    Object.entries(looks).forEach(([name, on]) => node.classList.toggle(name, Boolean(on)));
    const badge = node.querySelector(".stand-in");
    badge.hidden = !card.standIn;
    if (card.standIn) badge.replaceChildren(card.standIn.index, image("", card.standIn.pip));
    if (inHand) {
      node.firstChild.checked = card.selected;
      node.firstChild.title = card.description;
    }
  });
}

function makePlayer(player) {
  const parts = [element("b", "", player.name), element("span", "", player.count), element("small", "", player.tag)];
  parts.forEach((part) => part.setAttribute("aria-hidden", "true"));
  const face = Object.assign(image("face", player.face), { alt: player.words });
  return element("li", player.turn ? "turn" : "", face, ...parts);
}

function makeScore(row) {
  const parts = [element("b", "", row.name), element("small", "", row.title), element("span", "", row.points)];
  return element("p", "score", image("face", row.face), ...parts);
}

function makeSeat(seat) {
  const taken = element("small", "", seat.taken ? words.taken : "");
  const made = button(seat.name, () => join(seat), image("face", seat.face), seat.name, taken);
  made.title = taken.textContent;
  return made;
}

function showScreen(id) {
  ["lobby", "table"].forEach((each) => (byId(each).hidden = each !== id));
}

function showLobby(message, items, make) {
  showScreen("lobby");
  byId("hand").replaceChildren();
  setText(byId("message"), message);
  showList(byId("seats"), items, make);
}

function showTable(becameTurn) {
  showScreen("table");
  setText(byId("heading"), state.heading);
  setText(byId("me").firstChild, state.me.name);
  setText(byId("me").lastChild, state.me.holding);
  showList(byId("others"), state.others, makePlayer);
  showCards(byId("pile"), state.over ? [] : state.pile, false);
  showList(byId("result"), state.over ? state.scores : [], makeScore);
  showList(byId("scores"), state.scores, makeScore);
  setText(byId("news"), state.news);
  byId("news").hidden = Boolean(state.note); // which needs its room
  byId("turn").hidden = !state.turn;
  setText(byId("prompt"), state.note || state.prompt);
  byId("prompt").classList.toggle("note", Boolean(state.note));
  const hand = state.over ? [] : state.hand;
  const rows = Math.ceil(hand.length / MOST_ACROSS);
  byId("hand").style.setProperty("--across", Math.ceil(hand.length / rows) || 1);
  showCards(byId("hand"), hand, true);
  showList(byId("extras"), state.extras, ({ verb, label }) =>
    button(label, () => (verb === "sit-out" ? move(verb) : tap(verb)), label)
  );
  for (const id of ["pass", "play"]) {
    setText(byId(id), state[id].label);
    byId(id).disabled = !state[id].enabled;
  }
  if (becameTurn && navigator.vibrate && navigator.userActivation && navigator.userActivation.hasBeenActive) {
    navigator.vibrate(120);
  }
}

function show(next) {
  const becameTurn = next.turn && !state.turn;
  state = next;
  document.body.classList.toggle("reversed", Boolean(state.reversed));
  document.body.classList.toggle("turn", Boolean(state.turn));
  if (state.hand) showTable(becameTurn);
  else if (state.seats) showLobby(words.choose, state.seats, makeSeat);
  else showLobby(state.waiting, state.notMe ? [state.notMe] : [], (label) => button(label, leave, label));
}

async function loadWords() {
  words = (await request("/words.json", {}, TAP_LIMIT)).body;
  document.documentElement.lang = words.language;
  document.title = words.title;
  document.querySelectorAll("[data-word]").forEach((node) => setText(node, words[node.dataset.word]));
  document.querySelectorAll("[data-label]").forEach((node) => node.setAttribute("aria-label", words[node.dataset.label]));
}

// Returns how long to wait before the next poll.
function takeReply(reply) {
  setText(byId("lost"), "");
  if (reply.status === 403) {
    if (token) {
      token = ""; // the secret may still be good
      return 0;
    }
    show({ waiting: words.ended });
    return POLL_LIMIT;
  }
  if (!reply.body) return reply.status === 204 ? 0 : RETRY;
  version = reply.version;
  // A phone that has been here before takes its old seat, so one scan is enough.
  // If it is back at the code that it joined by, the host has taken it out of that seat.
  const fresh = !state.seats && secret !== stored("secret");
  const own = fresh && (reply.body.seats || []).find((seat) => !seat.taken && seat.name === stored("name"));
  show(reply.body);
  if (own) join(own);
  return reply.body.seats ? RETRY : 0;
}

async function run() {
  for (;;) {
    const mine = (polling = new AbortController());
    const woken = new Promise((resolve) => mine.signal.addEventListener("abort", resolve));
    const began = performance.now();
    try {
      if (!words) await loadWords();
      const headers = { "X-Token": token || secret, "X-Version": version };
      const wait = await request("/state", { headers }, POLL_LIMIT, mine).then(takeReply);
      await Promise.race([sleep(wait), woken]);
    } catch (error) {
      if (mine.signal.aborted && performance.now() - began < POLL_LIMIT) continue;
      pollAgain(); // with no version, so that the table answers as soon as it can be reached
      if (words) setText(byId("lost"), words.lost);
      await sleep(RETRY);
    }
  }
}

byId("pass").addEventListener("click", () => move("pass"));
byId("play").addEventListener("click", () => move("play"));
byId("show-scores").addEventListener("click", () => byId("sheet").showModal());
byId("close-scores").addEventListener("click", () => byId("sheet").close());
addEventListener("hashchange", () => {
  readAddress();
  state = {};
  pollAgain();
});
["pageshow", "online", "offline"].forEach((event) => addEventListener(event, pollAgain));
document.addEventListener("visibilitychange", pollAgain);
readAddress();
run();
