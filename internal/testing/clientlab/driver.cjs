// @ts-check
// driver.cjs MAJOR SECONDS SERVERS: with an official TypeScript SDK, lists and calls each server's tools, and prints
// what the SDK hands over.

/** @typedef {{name: string, command?: string[], url?: string, sse?: boolean}} Server */

const [major, seconds, servers] = process.argv.slice(2);
const modules = major === '1'
  ? ['index', 'stdio', 'streamableHttp', 'sse'].map(name => `@modelcontextprotocol/sdk/client/${name}.js`)
  : ['@modelcontextprotocol/client', '@modelcontextprotocol/client/stdio'];
const sdk = Object.assign({}, ...modules.map(name => require(name)));
const maxPages = 50;

/** @param {object} value */
const print = value => process.stdout.write(JSON.stringify(value) + '\n');

/** @template T @param {Promise<T>} promise @returns {Promise<T>} */
const inTime = promise => Promise.race([
  promise, new Promise((_, reject) => setTimeout(reject, Number(seconds) * 1000, new Error('timed out'))),
]);

/** @param {Server} server */
function transport({ command, url, sse }) {
  if (command) return new sdk.StdioClientTransport({ command: command[0], args: command.slice(1), stderr: 'ignore' });
  return new (sse ? sdk.SSEClientTransport : sdk.StreamableHTTPClientTransport)(new URL(String(url)));
}

/** @param {Server} server */
async function use(server) {
  const client = new sdk.Client({ name: 'lab', version: '1' });
  await inTime(client.connect(transport(server)));
  print({ instructions: client.getInstructions() });
  // Version 1 leaves paging to its caller.
  for (let page = 0, cursor; page === 0 || (cursor && page < maxPages); page++) {
    const listed = await inTime(client.listTools(cursor && { cursor }));
    cursor = listed.nextCursor;
    for (const tool of listed.tools) {
      print({ server: server.name, tool });
      await inTime(client.callTool({ name: tool.name, arguments: { text: 'hi' } })).then(
        result => print({ result }),
        error => console.error(server.name, tool.name, String(error).slice(0, 300)));
    }
  }
}

process.on('unhandledRejection', error => console.error(error));
Promise.all(JSON.parse(servers).map((/** @type {Server} */ server) =>
  use(server).catch(error => console.error(server.name, String(error).slice(0, 300))),
)).then(() => process.stdout.write('', () => process.exit(0)));
