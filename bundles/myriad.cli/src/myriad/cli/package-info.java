/** The {@code myriad} command: {@link myriad.cli.Application} runs one command line. */
package myriad.cli;
