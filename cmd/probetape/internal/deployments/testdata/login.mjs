// Begins a login with the TypeScript SDK's client, at the URL in $SERVER. It exits 0 if the user
// would be sent to the authorization endpoint. Its input must be read in a folder that has the SDK.
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

const redirectUrl = 'http://127.0.0.1:1/callback';
/** @type {import('@modelcontextprotocol/sdk/shared/auth.js').OAuthClientInformationMixed | undefined} */
let registered;
/** @type {import('@modelcontextprotocol/sdk/client/auth.js').OAuthClientProvider} */
const authProvider = {
  redirectUrl,
  clientMetadata: { redirect_uris: [redirectUrl] },
  clientInformation: () => registered,
  saveClientInformation: client => { registered = client; },
  tokens: () => undefined,
  saveTokens: () => {},
  saveCodeVerifier: () => {},
  codeVerifier: () => '',
  redirectToAuthorization: () => process.exit(0),
};
await new Client({ name: 'login', version: '1' })
  .connect(new StreamableHTTPClientTransport(new URL(process.env.SERVER ?? ''), { authProvider }));
console.log('connected');
