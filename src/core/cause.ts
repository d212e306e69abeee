/** Why the system refused something. */
export interface Cause {
  /** Such as `EACCES`. The catalogue has words for the usual ones. */
  errorCode?: string;
  /** The system's own words, such as "permission denied". */
  cause: string;
}
