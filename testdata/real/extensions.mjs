// A stdio server on the TypeScript SDK with its tasks extension, a tool that has an MCP Apps page, and
// tools of the kinds that only some probes try.
import { setTimeout as sleep } from 'node:timers/promises';
import { McpServer } from '@modelcontextprotocol/server';
import { InMemoryTaskStore, TasksExtension } from '@modelcontextprotocol/server/ext/tasks';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

const store = new InMemoryTaskStore();
const tasks = new TasksExtension(store, { defaultPollIntervalMs: 200 });
const text = text => ({ content: [{ type: 'text', text }] });
const page = { uri: 'ui://clock/page.html', mimeType: 'text/html;profile=mcp-app' };

const asTask = work => async (input, context) => {
  const task = await tasks.create(context);
  const handle = store.handle(task.taskId);
  work(input, handle).then(result => handle.complete(result), e => handle.fail({ code: -32603, message: e.message }));
  return task;
};

serveStdio(() => {
  const server = new McpServer({ name: 'extensions', version: '1.0.0' }, { extensions: [tasks] });
  server.registerTool('get_report', {
    description: 'Writes a report on a topic.',
    inputSchema: z.object({ topic: z.string().describe('What the report is about.') }),
    annotations: { readOnlyHint: true },
  }, asTask(async ({ topic }, handle) => {
    await sleep(300, null, { signal: handle.signal });
    return text(`A report on ${topic}`);
  }));
  server.registerTool('create_greeting', {
    description: 'Asks for a name, and stores a greeting.',
    inputSchema: z.object({}),
    annotations: { readOnlyHint: false, destructiveHint: false },
  }, asTask(async (_, handle) => {
    const requestedSchema = { type: 'object', properties: { name: { type: 'string' } } };
    const { who } = await handle.requireInput({ who: { method: 'elicitation/create', params: { message: 'Who?', requestedSchema } } });
    return text(`Hello, ${who.content?.name ?? 'nobody'}`);
  }));
  server.registerTool('get_clock', {
    description: 'Shows a clock that stands at noon.',
    inputSchema: z.object({}),
    annotations: { readOnlyHint: true },
    _meta: { ui: { resourceUri: page.uri } },
  }, () => text('12:00'));
  server.registerTool('get_status', {
    description: 'Tells whether a service is on the list of known ones. That takes a while.',
    inputSchema: z.object({ host: z.string().describe('Its host.'), port: z.number().describe('Its port.') }),
    annotations: { readOnlyHint: true },
  }, async () => {
    await sleep(700);
    return text('It is not known.');
  });
  server.registerTool('find_report', {
    description: 'Finds a report by its id or its topic.',
    inputSchema: z.object({ id: z.string().optional().describe('Its id.'), topic: z.string().optional().describe('Its topic.') }),
    annotations: { readOnlyHint: true },
  }, ({ id, topic }) => (id ?? topic) ? text('There is one report.') : { ...text('Give an id or a topic.'), isError: true });
  server.registerResource('clock', page.uri, { mimeType: page.mimeType },
    () => ({ contents: [{ ...page, text: '<!DOCTYPE html><html><body><time>12:00</time></body></html>' }] }));
  return server;
}, { legacy: 'reject' });
