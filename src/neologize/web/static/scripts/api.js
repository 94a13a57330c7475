// Calls the JSON API. A failure is an Error with a message for the user, and the HTTP status.

export async function api(method, path, body) {
  let response;
  try {
    response = await fetch(`/api${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
      // A small change, such as a note, is still sent if the tab is closed.
      keepalive: method === "PUT",
    });
  } catch {
    throw new Error("The server cannot be reached. Check that it is running, then try again.");
  }
  if (response.status === 204) return null;
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  const message = answer?.error ?? `the server failed (${response.status}): try again`;
  const error = new Error(message[0].toUpperCase() + message.slice(1));
  throw Object.assign(error, { status: response.status });
}
