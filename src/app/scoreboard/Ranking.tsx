import { memo, type ReactNode } from 'react';
import { ranked, totalOf, type Scores, type Standing } from '../../model/scores.ts';
import { OUTCOMES } from '../../model/status.ts';
import { formatCount } from '../../model/words.ts';
import { hrefOf } from '../links/route.ts';
import { originOf, versionOf } from '../suite/provenance.ts';
import { StatusLabel } from '../ui/Status.tsx';
import { show } from '../ui/text.ts';
import { missesIn, percentOf } from './standings.ts';
import { useGradual } from './use-gradual.ts';

const LINES_IN_A_FRAME = 8;

interface Props {
  suite: string;
  /** How many rows the scores are of. */
  rows: number;
}

export const Ranking = memo(function Ranking(props: Props & { scores: Scores }): ReactNode {
  const { suite, scores, rows } = props;
  const standings = ranked(scores);
  const drawn = useGradual(standings.length, LINES_IN_A_FRAME);
  return (
    <ol
      className="ranking card rows"
      aria-label="Ranking"
      data-long={standings.length > 12 || undefined}
    >
      {standings.slice(0, drawn).map((standing) => (
        <Line key={standing.column.name} {...{ suite, standing, rows }} />
      ))}
    </ol>
  );
});

const Line = memo(function Line(props: Props & { standing: Standing }): ReactNode {
  const { suite, standing } = props;
  const { column, rank } = standing;
  return (
    <li data-expected={rank === undefined || undefined}>
      <span className="rank">{rank}</span>
      <div className="who">
        <a href={hrefOf({ suite, params: { implementation: column.name } })}>
          {show(column.name, 60)}
        </a>{' '}
        <span className="muted">{versionOf(column.info)}</span>{' '}
        {rank === undefined && <span className="tag">expected</span>}
        <p className="origin muted small">{originOf(column.info)}</p>
      </div>
      <ScoreBar {...props} />
    </li>
  );
});

/** A score as a percentage, a bar and a link for each outcome. */
export function ScoreBar({ suite, standing, rows }: Props & { standing: Standing }): ReactNode {
  const { column, score } = standing;
  const total = totalOf(score);
  const link = (outcome: string): string =>
    hrefOf({ suite, params: { column: column.name, outcome } });
  return (
    <>
      <strong className="percent">{percentOf(score)}</strong>
      <div className="score">
        <div className="bar" aria-hidden="true">
          {OUTCOMES.filter((outcome) => score[outcome] > 0).map((outcome) => (
            <span key={outcome} data-tone={outcome} style={{ flexGrow: score[outcome] }} />
          ))}
          {total < rows && <span style={{ flexGrow: rows - total }} />}
        </div>
        <p className="tallies cluster">
          <a href={link('pass')}>
            <StatusLabel tone="pass">
              {formatCount(score.pass)} of {formatCount(total)} pass
            </StatusLabel>
          </a>
          {missesIn(score).map((outcome) => (
            <a key={outcome} href={link(outcome)}>
              <StatusLabel tone={outcome}>
                {formatCount(score[outcome])} {outcome}
              </StatusLabel>
            </a>
          ))}
          {total < rows && (
            <span className="muted small">{formatCount(rows - total)} not covered</span>
          )}
        </p>
      </div>
    </>
  );
}
