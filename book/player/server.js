// Asking `cargo xtask book` to play the reader's input.

/**
 * Has the server play `request`.
 * @param {URL} server
 * @param {DOMStringMap} figure
 * @param {EditRequest} request
 * @returns {Promise<EditReply>}
 */
export async function requestEdit(server, { kata, view, mode }, request) {
  try {
    const response = await fetch(server, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ kata, view, mode, ...request }),
    });
    return response.ok ? await response.json() : { error: `error: ${await response.text()}` };
  } catch {
    return { error: "error: the server does not answer. Is `cargo xtask book` still running?" };
  }
}
