// A match's frames, fetched a hand at a time, and the place that has been reached in them.

const clamp = (number, low, high) => Math.max(low, Math.min(number, high));

export class Reel {
  /** The hand counts from 1, and the step within its `frames` from 0. */
  hand = 1;
  step = 0;
  frames = [];
  error = null;
  #fetched = new Map();
  #latest = 0;

  constructor({ frames_url, hands }, onChange) {
    this.url = frames_url;
    this.hands = hands;
    this.onChange = onChange;
  }

  get frame() {
    return this.frames[this.step];
  }

  get isAtEnd() {
    return this.hand === this.hands && this.step === this.frames.length - 1;
  }

  /** The address keeps the place, as in "#3.12", so that a moment can be shared. */
  start(firstStep = 0) {
    const [hand, step] = location.hash
      .slice(1)
      .split(".")
      .map((part) => Number.parseInt(part, 10));
    return this.go(hand || 1, hand ? step || 0 : firstStep);
  }

  next() {
    if (this.step < this.frames.length - 1) return this.go(this.hand, this.step + 1);
    if (!this.isAtEnd) return this.go(this.hand + 1, 0);
  }

  previous() {
    if (this.step > 0) return this.go(this.hand, this.step - 1);
    if (this.hand > 1) return this.go(this.hand - 1, Infinity);
  }

  async go(wantedHand, wantedStep) {
    const turn = ++this.#latest;
    const hand = clamp(wantedHand, 1, this.hands);
    const frames = await this.#framesOf(hand).catch(() => null);
    if (turn !== this.#latest) return;
    this.error = frames ? null : "The replay could not be fetched. Try again.";
    if (!frames) return this.onChange();
    const step = clamp(wantedStep, 0, frames.length - 1);
    const isStep = hand === this.hand ? step === this.step + 1 : step === 0;
    Object.assign(this, { hand, step, frames });
    this.onChange(isStep);
    history.replaceState(null, "", `#${hand}.${step}`);
  }

  async #framesOf(hand) {
    if (!this.#fetched.has(hand)) {
      const response = await fetch(this.url.replace("/1.json", `/${hand}.json`));
      this.#fetched.set(hand, (await response.json()).frames);
    }
    return this.#fetched.get(hand);
  }
}
