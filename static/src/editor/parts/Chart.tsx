// A small line chart, with its figures in a table for whoever cannot see it.
import { figure, simulationText } from "../text";
import "./chart.css";

export interface Series {
  name: string;
  kind: "draft" | "live";
  /** One for each x, as far as it is known. */
  values: (number | null)[];
}

interface Props {
  title: string;
  xTitle: string;
  xs: number[];
  series: Series[];
  top?: number;
  digits?: number;
}

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [320, 190, 40, 14, 10, 38];
const GRID = [0, 0.5, 1];

/** The next figure whose half is round too. */
function ceiling(most: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(most, 1)));
  return unit * ([2, 4, 6, 8].find((times) => times * unit >= most) ?? 10);
}

export function Chart({ title, xTitle, xs, series, top, digits = 0 }: Props) {
  const high = top ?? ceiling(Math.max(...series.flatMap((s) => s.values.map((n) => n ?? 0)), 0));
  const [first = 0, last = 0] = [xs[0], xs.at(-1)];
  const xOf = (x: number) => LEFT + ((x - first) / (last - first || 1)) * (WIDTH - LEFT - RIGHT);
  const yOf = (y: number) => TOP + (1 - y / high) * (HEIGHT - TOP - BOTTOM);
  const dotsOf = ({ values }: Series) =>
    xs.flatMap((x, index) => {
      const y = values[index];
      return typeof y === "number" ? [{ x: xOf(x), y: yOf(y) }] : [];
    });

  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        {GRID.map((part) => (
          <g key={part} transform={`translate(0 ${yOf(part * high)})`}>
            <line x1={LEFT} x2={WIDTH - RIGHT} />
            <text x={LEFT - 7} y={4} text-anchor="end">
              {figure(part * high)}
            </text>
          </g>
        ))}
        {xs.map((x) => (
          <text key={x} x={xOf(x)} y={HEIGHT - BOTTOM + 18} text-anchor="middle">
            {x}
          </text>
        ))}
        <text x={(LEFT + WIDTH) / 2} y={HEIGHT - 3} text-anchor="middle">
          {xTitle}
        </text>
        {series.map((each) => (
          <g key={each.kind} data-series={each.kind}>
            <polyline points={dotsOf(each).flatMap(Object.values).join(" ")} />
            {dotsOf(each).map(({ x, y }) => (
              <circle key={x} cx={x} cy={y} r={3} />
            ))}
          </g>
        ))}
      </svg>
      <details>
        <summary>{simulationText.numbers}</summary>
        <table aria-label={title}>
          <thead>
            <tr>
              <th>{xTitle}</th>
              {series.map((each) => (
                <th key={each.kind}>{each.name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {xs.map((x, index) => (
              <tr key={x}>
                <th>{x}</th>
                {series.map(({ kind, values: { [index]: value } }) => (
                  <td key={kind}>{typeof value === "number" ? figure(value, digits) : "–"}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </figure>
  );
}
