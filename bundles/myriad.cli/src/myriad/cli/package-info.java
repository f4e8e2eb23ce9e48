/**
 * The {@code myriad} command line, and its output as text, JSON, SARIF and HTML. Start from {@link
 * Application}, which picks a {@code Subcommand} such as {@code VerifyCommand}.
 */
package myriad.cli;
