// Sizes that style sheets need, and could get for themselves only in recent browsers.

/** Keeps `--NAME-width` and `--NAME-height`, on `holder`, at the size of `element`. */
export function measure(element, name, holder = element) {
  const update = () => {
    holder.style.setProperty(`--${name}-width`, `${element.offsetWidth}px`);
    holder.style.setProperty(`--${name}-height`, `${element.offsetHeight}px`);
  };
  update();
  new ResizeObserver(update).observe(element);
}
