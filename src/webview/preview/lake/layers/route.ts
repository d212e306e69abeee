import { css, LAKE_COLOURS } from '../../../../core/puzzles/palette';
import { t } from '../../../../words/language';
import { CASING } from '../../board/colours';
import type { Frame } from '../../board/frame';
import { colourKey, type LakeLayer } from '../layer';

export const ROUTE: LakeLayer = {
  id: 'route',
  label: 'layers.route',
  description: 'layers.routeTip',
  key: 'o',
  place: 'toolbar',
  isOnAtFirst: true,

  draw(frame, { day, history: { meeting, route } }) {
    if (day >= meeting.day) drawRoute(frame, route);
  },

  /** Swans that share a pool from the start have no meeting cell to mark. */
  drawOverSwans(frame, { day, history: { meeting } }) {
    if (day >= meeting.day && meeting.day > 0) drawMeeting(frame, meeting.cell);
  },

  legend({ history: { meeting, routePassesMeetingCell } }) {
    const star = colourKey(
      LAKE_COLOURS.route,
      t(routePassesMeetingCell ? 'lake.meeting' : 'lake.meetingOffRoute'),
      '★',
    );
    return [
      colourKey(LAKE_COLOURS.route, t('lake.routeKey', { day: meeting.day })),
      ...(meeting.day > 0 ? [star] : []),
    ];
  },
};

function drawRoute(frame: Frame, route: Int32Array): void {
  const path = new Path2D();
  let [lastX, lastY] = [-Infinity, -Infinity];
  for (let i = 0; i < route.length; i++) {
    const isEnd = i === 0 || i === route.length - 1;
    if (!isEnd && route[i] - route[i - 1] === route[i + 1] - route[i]) continue;
    const x = frame.centreX(route[i]);
    const y = frame.centreY(route[i]);
    // Turns that are closer than a pixel or two cannot be seen.
    if (!isEnd && Math.abs(x - lastX) + Math.abs(y - lastY) < 2) continue;
    path.lineTo((lastX = x), (lastY = y));
  }
  frame.strokeCased(
    path,
    css(LAKE_COLOURS.route),
    Math.min(Math.max(frame.cellSize / 7, 3 * frame.ratio), 6 * frame.ratio),
  );
}

/** A star. */
function drawMeeting(frame: Frame, cell: number): void {
  const radius = Math.max(0.46 * frame.cellSize, 11 * frame.ratio);
  const star = new Path2D();
  for (let point = 0; point < 10; point++) {
    const [length, angle] = [point % 2 ? 0.48 * radius : radius, (point * Math.PI) / 5];
    star.lineTo(frame.centreX(cell) + length * Math.sin(angle), frame.centreY(cell) - length * Math.cos(angle));
  }
  star.closePath();
  frame.stroke(star, CASING, 3 * frame.ratio);
  frame.context.fillStyle = css(LAKE_COLOURS.route);
  frame.context.fill(star);
}
