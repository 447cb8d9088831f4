import { CognitoIdentityProviderClient } from '@aws-sdk/client-cognito-identity-provider';
import { createPlatform } from '../../functions/lib/platform';
import { clientConfig } from '../../functions/lib/settings';
import { createUsersContext, type UsersContext } from '../../functions/users/context';
import type { Target } from './target';

export interface Terminal {
  say: (line: string) => void;
  /** Gives the line that was typed, or an empty one when the input has ended. */
  ask: (question: string) => Promise<string>;
}

/** What the functions work with, and what only an operator may do besides. */
export interface Operator extends UsersContext, Terminal {
  actor: string;
  target: Target;
  cognito: CognitoIdentityProviderClient;
  inPool: { UserPoolId: string | undefined };
}

export function createOperator(target: Target, { say, ask }: Terminal): Operator {
  const { environment } = target;
  return {
    ...createUsersContext(createPlatform(environment)),
    actor: 'operator',
    say,
    ask,
    target,
    cognito: new CognitoIdentityProviderClient({
      ...clientConfig(environment, 'COGNITO_IDENTITY_PROVIDER'),
      maxAttempts: 5,
    }),
    inPool: { UserPoolId: environment.USER_POOL_ID },
  };
}
