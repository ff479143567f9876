import { adminToken, setAdminToken, setUserToken, userToken } from "./session.js";
import { toast } from "./states.js";

const TIMEOUT_MS = 15_000;
const FIELDS = new Map([
  ["openAt", "The opening time"],
  ["boardId", "The board"],
  ["parentId", "The comment that you reply to"],
  ["articleId", "The article"],
  ["content", "The text"],
  ["url", "The address"],
  ["top", "The number of places"],
]);
let clockOffset = 0;

/** The server's time, to within a second, however wrong this device's clock is. */
export const serverNow = () => Date.now() + clockOffset;

/** A tag for paths: route`/api/articles/${id}` escapes the id. */
export const route = (parts, ...values) => String.raw(parts, ...values.map(encodeURIComponent));

/**
 * Sends an object as JSON and a string as YAML, and resolves to the answer's JSON or text. An error has the problem's
 * fields, and status 0 if nobody answered.
 */
export async function call(method, path, body, token, retryKey) {
  const headers = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  if (retryKey) headers["Idempotency-Key"] = retryKey;
  const isText = typeof body === "string";
  if (body) headers["Content-Type"] = isText ? "application/yaml" : "application/json";
  let response;
  let answer;
  try {
    response = await fetch(path, { method, headers, body: isText ? body : JSON.stringify(body), signal: AbortSignal.timeout(TIMEOUT_MS) });
    const isJson = response.status !== 204 && response.headers.get("Content-Type")?.includes("json");
    answer = await (isJson ? response.json() : response.text());
  } catch {
    throw Object.assign(new Error("The server did not answer."), { status: 0 });
  }
  clockOffset = Date.parse(response.headers.get("Date")) - Date.now() || 0;
  if (response.ok) return answer;
  const { status } = response;
  throw Object.assign(new Error(inWords(answer.detail) ?? `The server answered ${status}.`), { status, parts: answer.parts, line: answer.line });
}

export const get = (path) => call("GET", path);

export const asUser = withToken(userToken, setUserToken, "Your login has ended. Log in again; what you typed is kept.");

export const asAdmin = withToken(adminToken, setAdminToken, "The admin token is no longer accepted.");

/** For a promise's catch: turns a 404 into null. */
export function nullIfMissing(error) {
  if (error.status === 404) return null;
  throw error;
}

/** The API's messages start with its own name for a field. */
const inWords = (detail) => detail?.replace(/^\w+/, (name) => FIELDS.get(name) ?? name);

function withToken(read, write, farewell) {
  return async (method, path, body, retryKey) => {
    const token = read();
    try {
      return await call(method, path, body, token, retryKey);
    } catch (error) {
      if (error.status === 401 && token && token === read()) {
        write(null);
        toast(farewell);
      }
      throw error;
    }
  };
}
