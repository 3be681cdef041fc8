// node calls.mjs REVISION CALLS URL|COMMAND...   Makes the calls, a JSON list of [tool, arguments], and prints a line for each.
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const [revision, calls, command, ...args] = process.argv.slice(2);
const client = new Client({ name: 'agent', version: '1' }, {
  capabilities: { elicitation: {} },
  versionNegotiation: { mode: revision < '2026' ? 'legacy' : 'auto' },
});
client.setRequestHandler('elicitation/create', () => ({ action: 'accept', content: { name: 'tester' } }));

await client.connect(command.startsWith('http://') ? new StreamableHTTPClientTransport(new URL(command)) : new StdioClientTransport({ command, args }));
if (revision < '2026') await client.ping();
await client.listTools();

/** @type {[string, Record<string, unknown>, number?][]} A third member is a timeout in milliseconds. */
const wanted = JSON.parse(calls);
for (const [name, input, timeout] of wanted) {
  try {
    const result = await client.callTool({ name, arguments: input }, { timeout });
    console.log(result.isError ? 'tool error:' : 'result:', result.content[0].text);
  } catch (error) {
    console.log('thrown:', error.code ?? '', error.status ?? '', error.message.replaceAll('\n', ' '));
  }
}
await client.close();
