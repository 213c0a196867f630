// A host for MCP Apps, on the reference AppBridge. It runs in the browser, and the test gives it
// `callTool`, which reaches the real server.
import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";

/** What the MCP Apps specification has a host allow when the App asks for nothing. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

window.showApp = async ({ page, call, theme, servesTools }) => {
  const frame = document.createElement("iframe");
  frame.sandbox = "allow-scripts";
  frame.style = "width: 100%; border: 0; display: block";
  document.body.append(frame);

  const capabilities = servesTools ? { serverTools: {} } : {};
  const bridge = new AppBridge(null, { name: "test", version: "1" }, capabilities, {
    hostContext: { theme },
  });
  bridge.oncalltool = (params) => window.callTool(params);
  bridge.onsizechange = ({ height }) => {
    frame.style.height = `${height}px`;
  };
  window.setTheme = (changed) => bridge.setHostContext({ theme: changed });

  const initialized = new Promise((resolve) => {
    bridge.oninitialized = resolve;
  });
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.srcdoc = page.replace(
    "<head>",
    `<head><meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
  );
  await initialized;
  await bridge.sendToolInput({ arguments: call.arguments });
  await bridge.sendToolResult(await window.callTool(call));
};
