import { useRef } from 'react';
import type { ScrollShooter } from 'scroll-shooter/all';
import type { GameProps } from 'scroll-shooter/react';

const Gems = (props: GameProps<'gem-rush'>) => <gem-rush {...props} />;

export function Games() {
  const ref = useRef<ScrollShooter>(null);
  return (
    <>
      <scroll-shooter
        ref={ref}
        speed={2}
        obstacleRate={0.3}
        obstacle-ramp="5%"
        theme="sky"
        labels={{ start: 'Go' }}
        keys={{ action: ['KeyJ'] }}
        sounds={{ music: null }}
        pilot={({ tick }) => ({ left: tick > 9 })}
        ongameover={(event) => event.detail.outcome.length}
        suppressHydrationWarning
      >
        <b slot="score" data-game="score" />
      </scroll-shooter>
      <block-tank
        start-level={3}
        onlevel={({ detail }) => detail.level}
        onscore={({ detail }) => detail.points}
      />
      <star-raid
        duration="60s"
        muted
        oncrash={({ detail }) => detail.cause}
        onproblem={({ detail }) => detail.code}
      />
      <moon-rover className="wide" lives={undefined} onbeforestart={(event) => event.preventDefault()} />
      <Gems seed={1} gemLifetime={2} onphasechange={({ detail }) => detail.previous} />
      {/* @ts-expect-error The types are still precise. */}
      <gem-rush end-dialog="modal" />
    </>
  );
}
