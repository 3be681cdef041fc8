// Serves only HTTP/2 on $PORT with the files $CERT and $KEY, and passes each request on to $ORIGIN.
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { createSecureServer } from 'node:http2';

const { PORT, CERT = '', KEY = '', ORIGIN } = process.env;
/** @param {import('node:http').IncomingHttpHeaders} headers */
const endToEnd = headers => Object.fromEntries(
  Object.entries(headers).filter(([name]) => !/^(:|connection$|keep-alive$|transfer-encoding$)/.test(name)));

createSecureServer({ cert: readFileSync(CERT), key: readFileSync(KEY) }, (req, res) => {
  const onward = request(`http://${ORIGIN}${req.url}`, { method: req.method, headers: endToEnd(req.headers) },
    answer => answer.on('error', () => {}).pipe(res.writeHead(answer.statusCode ?? 502, endToEnd(answer.headers))));
  res.on('close', () => onward.destroy());
  req.pipe(onward.on('error', () => res.destroy()));
}).listen(Number(PORT), '127.0.0.1');
