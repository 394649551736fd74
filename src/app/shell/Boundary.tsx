import { Component, type ReactNode } from 'react';
import { messageOf } from '../../model/errors.ts';
import { Callout } from '../ui/Callout.tsx';
import { show } from '../ui/text.ts';

/** Keeps a view that cannot be drawn, as with bad data from a suite's tools, from taking the rest. */
export class Boundary extends Component<{ children: ReactNode }, { problem?: string }> {
  override state: { problem?: string } = {};

  static getDerivedStateFromError(error: unknown): { problem: string } {
    return { problem: messageOf(error) };
  }

  override render(): ReactNode {
    const { problem } = this.state;
    if (problem === undefined) return this.props.children;
    return <Callout title="This part could not be drawn">{show(problem)}</Callout>;
  }
}
