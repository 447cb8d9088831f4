import * as z from 'zod';

export type Environment = Record<string, string | undefined>;

const awsSettings = z.object({
  AWS_REGION: z.string(),
  AWS_ACCESS_KEY_ID: z.string(),
  AWS_SECRET_ACCESS_KEY: z.string(),
  AWS_SESSION_TOKEN: z.string().optional(),
});

interface ClientConfig {
  region: string;
  credentials: { accessKeyId: string; secretAccessKey: string; sessionToken?: string };
  endpoint?: string;
  requestHandler: { connectionTimeout: number; socketTimeout: number };
}

/** Reads a function's settings, and stops it at start-up when one is missing. */
export function readSettings<Shape extends z.ZodRawShape>(
  environment: Environment,
  shape: Shape,
): z.infer<z.ZodObject<Shape>> {
  // `jitless`, because compiling a parser takes longer than running it once.
  const result = z.object(shape).safeParse(environment, { jitless: true });
  if (!result.success) throw new Error(`Bad settings:\n${z.prettifyError(result.error)}`);
  return result.data;
}

/**
 * Configures an SDK client from the SDK's own variable names. Credentials are explicit, so no
 * client ever searches a profile or a metadata address for them.
 */
export function clientConfig(environment: Environment, serviceId: string): ClientConfig {
  const settings = readSettings(environment, awsSettings.shape);
  return {
    region: settings.AWS_REGION,
    credentials: {
      accessKeyId: settings.AWS_ACCESS_KEY_ID,
      secretAccessKey: settings.AWS_SECRET_ACCESS_KEY,
      sessionToken: settings.AWS_SESSION_TOKEN,
    },
    endpoint: environment[`AWS_ENDPOINT_URL_${serviceId}`] ?? environment.AWS_ENDPOINT_URL,
    // Three attempts must fit in the HTTP API's 30 seconds.
    requestHandler: { connectionTimeout: 2000, socketTimeout: 8000 },
  };
}
