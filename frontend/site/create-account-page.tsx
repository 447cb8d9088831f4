import { UserRoundPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { AccountLayout } from './account-layout';

export default function CreateAccountPage(): ReactElement {
  return (
    <AccountLayout
      icon={UserRoundPlus}
      title="The client portal"
      text="Work on your risk analysis, policies and training, and exchange documents with us. We approve each new account before it can see anything."
      action="Sign in or create an account"
      page="sign-in"
    >
      Have your phone ready: you will need an authenticator app.{' '}
      <Link to="/forgotpassword" className="link">
        Forgot your password?
      </Link>
    </AccountLayout>
  );
}
