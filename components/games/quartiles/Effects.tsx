import type { CreateTypes } from 'canvas-confetti';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Quartiles } from '../../../lib/games/quartiles/model/play.ts';
import { flagOf } from '../../../lib/models/flags.ts';
import { useApp } from '../../app/context.ts';

const PARTICLES: Partial<Record<string, number>> = { 'great-word': 45, triumph: 140 };
/** The game's own blues, and the logo's yellow and green. */
const COLOURS = ['#2563d4', '#93b8ff', '#ecbb2f', '#2f9552'];

async function loadConfetti(canvas: HTMLCanvasElement): Promise<CreateTypes> {
  const { default: confetti } = await import('canvas-confetti');
  // Without its worker, which a content security policy would refuse.
  return confetti.create(canvas, { resize: true, useWorker: false, disableForReducedMotion: true });
}

/** Sound and confetti for what happens on this page. The game goes on if the confetti fails to load. */
export function Effects({ cue }: Pick<Quartiles, 'cue'>): VNode {
  const { host, recordStore } = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const speaker = host.createSpeaker();
    let confetti: Promise<CreateTypes | undefined> | undefined;
    const muted = flagOf(recordStore, 'muted');
    const fromBefore = cue.peek();
    const stop = cue.subscribe((latest) => {
      if (!latest || latest === fromBefore) return;
      if (!muted.current.peek()) speaker.play(latest.name);
      const [surface, count] = [canvas.current, PARTICLES[latest.name]];
      if (!surface || !count) return;
      confetti ??= loadConfetti(surface).catch(() => undefined);
      confetti.then((fire) =>
        fire?.({
          particleCount: count,
          colors: COLOURS,
          spread: 75,
          startVelocity: 34,
          ticks: 130,
        }),
      );
    });
    return () => {
      stop();
      confetti?.then((fire) => fire?.reset());
      speaker.dispose();
    };
  }, [cue, host, recordStore]);

  return <canvas ref={canvas} class="confetti" />;
}
