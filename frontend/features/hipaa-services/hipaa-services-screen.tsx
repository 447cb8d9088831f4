import type { ReactElement } from 'react';
import { Screen } from '../../components/layout';
import type { SessionUser } from '../../session/session';
import { Chatbot } from '../chat/public';
import { useChosenPractice } from '../practices/public';
import { Summarizer } from '../summarize/public';
import { Transcriber } from '../transcribe/public';

export default function HipaaServicesScreen({ user }: { user: SessionUser }): ReactElement {
  const practiceId = useChosenPractice(user).practice?.practiceId;
  return (
    <Screen
      title="HIPAA Services"
      description="Look up the rule, turn a recording into text, or shorten a long document."
    >
      <div className="grid items-start gap-6 *:min-w-0 lg:grid-cols-2">
        <div className="lg:sticky lg:top-6">
          {/* Another practice starts another conversation, so that two offices' rules never stand together. */}
          <Chatbot key={practiceId} practiceId={practiceId} />
        </div>
        <div className="space-y-6">
          <Transcriber />
          <Summarizer />
        </div>
      </div>
    </Screen>
  );
}
