/**
 * Firefox and WebKitGTK, each as a function that sends a WebDriver command. Firefox takes them over
 * its Marionette socket, as Debian has no geckodriver; WebKit has a driver that speaks HTTP.
 */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const HOST = "127.0.0.1";

/** Each command's name in Marionette, and its path in WebDriver. */
const COMMANDS = {
  go: ["Navigate", "url"],
  back: ["Back", "back"],
  reload: ["Refresh", "refresh"],
  run: ["ExecuteScript", "execute/sync"],
  act: ["PerformActions", "actions"],
  resize: ["SetWindowRect", "window/rect"],
  screenshot: ["TakeScreenshot", "screenshot", "GET"],
};

/** Tries until the attempt gives something, for up to two minutes. */
export async function until(attempt, what) {
  for (const end = Date.now() + 120_000; Date.now() < end; await sleep(50)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(`gave up waiting for ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, HOST);
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((done) => server.close(done));
  return port;
}

/** Starts a program with a home of its own, and returns what stops it and its children. */
function start(home, program, args) {
  const env = { ...process.env, HOME: home };
  const child = spawn(program, args, { env, stdio: "ignore", detached: true });
  const ended = once(child, "exit");
  return async () => {
    if (child.exitCode === null) process.kill(-child.pid);
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  };
}

const newHome = () => mkdtempSync(join(tmpdir(), "nonet-browser-"));

/** Each message is its length, a colon and JSON. */
async function* messagesOf(socket) {
  let pending = Buffer.alloc(0);
  for await (const chunk of socket) {
    pending = Buffer.concat([pending, chunk]);
    for (let colon; (colon = pending.indexOf(":")) > 0;) {
      const end = colon + 1 + Number(pending.subarray(0, colon));
      if (pending.length < end) break;
      yield JSON.parse(pending.subarray(colon + 1, end));
      pending = pending.subarray(end);
    }
  }
}

async function firefox(onStop) {
  const [home, port] = [newHome(), await freePort()];
  writeFileSync(join(home, "user.js"), `user_pref("marionette.port", ${port});`);
  onStop(start(home, "firefox-esr", ["--headless", "--marionette", "--profile", home]));
  const socket = await until(async () => {
    const attempt = connect(port, HOST);
    return once(attempt, "connect").then(
      () => attempt,
      () => undefined,
    );
  }, "Firefox");
  const messages = messagesOf(socket);
  const call = async (name, parameters) => {
    const text = JSON.stringify([0, 0, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(error.message);
    return result?.value;
  };
  await messages.next(); // Its greeting.
  await call("NewSession", {});
  return (command, parameters = {}) => call(COMMANDS[command][0], parameters);
}

async function webkit(onStop) {
  const port = await freePort();
  onStop(
    start(newHome(), "xvfb-run", [
      "-a",
      "-s",
      "-screen 0 1400x1000x24",
      "WebKitWebDriver",
      `--port=${port}`,
    ]),
  );
  const call = async (path, parameters, method = "POST") => {
    const body = method === "POST" ? JSON.stringify(parameters) : undefined;
    const response = await fetch(`http://${HOST}:${port}/${path}`, { method, body });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await until(() => call("status", {}, "GET").catch(() => undefined), "WebKit");
  const { sessionId } = await call("session", { capabilities: {} });
  return (command, parameters = {}) => {
    const [, path, method] = COMMANDS[command];
    return call(`session/${sessionId}/${path}`, parameters, method);
  };
}

export const DRIVERS = { firefox, webkit };
