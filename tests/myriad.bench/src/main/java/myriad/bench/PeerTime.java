package myriad.bench;

/**
 * What the other tool takes for a case.
 *
 * @param source whether the time is stated by the table or was measured, and how that run ended
 */
record PeerTime(double seconds, String source) {}
