// The player's own words. `xtask/player/src/assets.rs` has put each into the reader's language.

/**
 * A message with its `{holes}` filled. It must be a literal in double quotes, with no escapes, right
 * after the bracket. A translation cannot have a word that must agree with a hole.
 * @param {string} message
 * @param {Record<string, string | number>} values
 */
export function tr(message, values = {}) {
  return message.replace(/\{(\w+)\}/g, (hole, name) => values[name]?.toLocaleString("en") ?? hole);
}
