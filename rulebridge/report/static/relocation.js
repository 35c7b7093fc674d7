// Finding a phrase again after its text was edited, for marks that have not left the browser.
// formats/relocation.py does the same for marks in a file, and explains the method.

const [CONTEXT, LEAST_CONTEXT, SMALL_EDIT] = [200, 8, 10];

class Edit {
  constructor(old, now) {
    this.isNone = old === now;
    if (this.isNone) return Object.assign(this, { isSameDocument: true, addsLittle: true });
    const [before, after] = [old, now].map(wordPairs);
    const shared = [...before].filter((pair) => after.has(pair)).length;
    this.isSameDocument = before.size > 0 && 2 * shared >= before.size;
    this.addsLittle = after.size - shared <= SMALL_EDIT;
    [this.old, this.now] = [old, now].map(squeezed);
  }

  find(quote) {
    if (this.isNone) return quote;
    const { old, now } = this;
    const [start, end] = [quote.start_char, quote.end_char].map(
      (edge) => old.places.findLastIndex((place) => place < edge) + 1,
    );
    const at = bestMatch(old.text, start, end - start, now.text);
    if (at === null || bestMatch(now.text, at, end - start, old.text) !== start) return null;
    const [start_char, end_char] = [now.places[at], now.places[at + end - start - 1] + 1];
    const found = { start_char, end_char, text: now.characters.slice(start_char, end_char).join("") };
    return touchesLetters(now.characters, found) === touchesLetters(old.characters, quote) ? found : null;
  }
}

function wordPairs(text) {
  const words = text.match(/\S+/g) ?? [];
  return new Set(words.slice(1).map((word, at) => `${words[at]} ${word}`));
}

/** A text without its white space, and the code point at which each of its remaining units stood. */
function squeezed(text) {
  const characters = Array.from(text);
  const places = characters.flatMap((character, at) => (/\s/.test(character) ? [] : Array(character.length).fill(at)));
  return { characters, places, text: text.replace(/\s/g, "") };
}

function bestMatch(source, start, length, target) {
  const phrase = source.slice(start, start + length);
  const occurrences = (text) => {
    const found = [];
    for (let at = phrase ? text.indexOf(phrase) : -1; at >= 0; at = text.indexOf(phrase, at + 1)) found.push(at);
    return found;
  };
  const alike = (from, to, step) => {
    let count = 0;
    while (count < CONTEXT && source[from + step * count] && source[from + step * count] === target[to + step * count])
      count++;
    return count;
  };
  const ordinal = occurrences(source).indexOf(start);
  const [best] = occurrences(target)
    .map((at, nth) => ({
      at,
      off: Math.abs(nth - ordinal),
      context: alike(start - 1, at - 1, -1) + alike(start + length, at + length, 1),
    }))
    .sort((one, other) => other.context - one.context || one.off - other.off || other.at - one.at);
  return best?.context >= LEAST_CONTEXT ? best.at : null;
}

const touchesLetters = (characters, { start_char, end_char }) =>
  String([start_char - 1, end_char].map((at) => /[\p{L}\p{N}]/u.test(characters[at] ?? "")));
