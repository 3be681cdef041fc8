// node client.mjs REVISION URL|COMMAND...   Prints all that one session gets.
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const [revision, command, ...args] = process.argv.slice(2);
const print = result => console.log(JSON.stringify(result));
const client = new Client({ name: 'visitor', version: '1' }, {
  capabilities: { elicitation: {} },
  versionNegotiation: { mode: revision < '2026' ? 'legacy' : 'auto' },
});
client.setRequestHandler('elicitation/create', ({ params }) => {
  print(params.message);
  return { action: 'accept', content: { name: 'tester' } };
});

await client.connect(command.startsWith('http://') ? new StreamableHTTPClientTransport(new URL(command)) : new StdioClientTransport({ command, args }));
print([client.getNegotiatedProtocolVersion(), client.getServerVersion(), client.getServerCapabilities()]);
print(await client.listTools());
print(await client.callTool({ name: 'ticket', arguments: { queue: 'A' } }));
print(await client.callTool({ name: 'ticket', arguments: { queue: 'A' } }));
print(await client.callTool({ name: 'greet' }));
print(await client.readResource({ uri: 'desk://hours' }));
await client.close();
