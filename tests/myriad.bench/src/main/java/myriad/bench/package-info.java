/** Times the command line, cold and warm, beside a peer's times. */
package myriad.bench;
