import { useStored } from "../../ui/use-stored.ts";

const MOST_REMEMBERED = 100;

/** A quick fight's seat that has been opened in this browser. */
export interface Seat {
  fight: string;
  token: string;
  /** Absent for the referee's. */
  name?: string | undefined;
}

export function useSeats(): { seats: Seat[]; remember(seat: Seat): void; forget(gone: readonly Seat[]): void } {
  const [seats, keep] = useStored<Seat[]>("seats", []);
  return {
    seats,
    remember(seat) {
      if (!seats.some(({ token }) => token === seat.token)) keep([...seats, seat].slice(-MOST_REMEMBERED));
    },
    forget: (gone) => keep(seats.filter(({ token }) => !gone.some((seat) => seat.token === token))),
  };
}

export const seatPath = ({ fight, token }: Seat): string => `/fights/${fight}?seat=${token}`;
