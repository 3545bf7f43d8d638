// Calls the service. Any failure becomes an Error whose message is fit to show.

const UNREACHABLE = "The service cannot be reached. Check the connection, and try again.";

export function url(path, query = {}) {
  const given = new URLSearchParams(Object.entries(query).filter(([, value]) => value || value === 0));
  return path.split("/").map(encodeURIComponent).join("/") + (given.size ? `?${given}` : "");
}

function failure(status, problem) {
  if (status === 401) dispatchEvent(new Event("signedout"));
  return Object.assign(new Error(problem?.detail ?? `The service answered ${status}.`), { status });
}

async function call(address, method, body) {
  const options = { method, headers: { "Content-Type": "application/json" }, body: body && JSON.stringify(body) };
  const response = await fetch(address, options).catch(() => Promise.reject(new Error(UNREACHABLE)));
  if (!response.ok) throw failure(response.status, await response.json().catch(() => null));
  return response;
}

export const get = async (path, query) => (await call(url(path, query), "GET")).json();
export const send = async (path, body = {}, method = "POST") => (await call(url(path), method, body)).json();
export const remove = async (path, query) => (await call(url(path, query), "DELETE")).json();

/** Saves a reply as a file, under the name that the service gives it. Gives the file's version. */
export async function download(path, query) {
  const response = await call(url(path, query), "GET");
  const name = /filename\*?=(?:UTF-8'')?(.*)/.exec(response.headers.get("Content-Disposition"))[1];
  saveAs(decodeURIComponent(name), await response.blob());
  return response.headers.get("ETag")?.split('"')[1];
}

export function saveAs(name, blob) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(blob) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Gives the reply of a stream of server-sent events, and tells `onStep` of each step before it. */
export async function stream(path, body, onStep) {
  const reader = (await call(url(path), "POST", body)).body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  while (true) {
    const part = await reader.read();
    if (part.done) break;
    const events = (unfinished + part.value).split("\n\n");
    unfinished = events.pop();
    for (const event of events) {
      const name = /^event: (.*)/m.exec(event)[1];
      const data = JSON.parse(/^data: (.*)/m.exec(event)[1]);
      if (name === "reply") return data;
      if (name === "error") throw failure(data.status, data);
      onStep(data);
    }
  }
  throw new Error(UNREACHABLE);
}

/** Posts a form with a file. It uses XMLHttpRequest, because fetch does not tell how much has been sent. */
export function upload(path, fields, onProgress = () => {}) {
  const request = new XMLHttpRequest();
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) if (value) form.append(name, value);
  return new Promise((resolve, reject) => {
    request.open("POST", url(path));
    request.responseType = "json";
    request.upload.onprogress = (event) => onProgress(event.loaded / event.total);
    request.onerror = () => reject(new Error(UNREACHABLE));
    request.onload = () => {
      if (request.status < 300) resolve(request.response);
      else reject(failure(request.status, request.response));
    };
    request.send(form);
  });
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
