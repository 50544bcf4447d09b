// The server's messages as the page's type checker knows them. docs/web-protocol.md explains each field.

type Color = "white" | "black";

interface BoardState {
  pieces: string;
  check: string | null;
  last_move: string | null;
}

interface Seat {
  name: string;
  is_computer: boolean;
  is_free: boolean;
  is_present: boolean;
  captured: string;
  lead: number;
  moves_until_offer: number;
}

interface State {
  type: "state";
  mode: "computer" | "pass-and-play" | "friend";
  round: number;
  you: Color[];
  player_one: Color;
  seats: Record<Color, Seat>;
  watchers: number;
  board: BoardState;
  turn: Color;
  moves: string[];
  last_move_in_words: string | null;
  legal: string[];
  castling: string[];
  opening: { eco: string; name: string } | null;
  timer: { turn_seconds: number; milliseconds_left: number | null } | null;
  timer_plies: number[];
  draw_offer: Color | null;
  rematch_wish: Color | null;
  outcome: { result: string; ending: string; text: string } | null;
  news: string | null;
}

interface MarkedMove {
  ply: number;
  mark: string;
  move: string;
  before: string;
  after: string;
  better_move: string;
  better_line: string;
}

interface Review {
  type: "review";
  round: number;
  marks: MarkedMove[];
  summary: Record<Color, { inaccuracies: number; mistakes: number; blunders: number; average_loss: number }>;
  chart: string;
  pgn: string;
}

interface Refused {
  type: "refused";
  id?: number;
  code: string;
  reason: string;
}

type Answer = Refused | { type: "done"; id?: number };

type Announcement =
  | State
  | Review
  | { type: "welcome"; token: string; site: string | null }
  | { type: "history"; round: number; boards: BoardState[] }
  | { type: "review-progress"; round: number; done: number; total: number };

interface ClientMessage {
  type: string;
  token?: string;
  name?: string;
  move?: string;
  round?: number;
  ply?: number;
}

interface Lesson {
  title: string;
  text: string;
}

interface Lessons {
  moving: Lesson[];
  ending: Lesson[];
  tips: Lesson[];
  pieces: { letter: string; english: string; latin: string; devanagari: string }[];
}
