/** What a client asks for: a program, the claims about it, and the budget. */
package myriad.engine.task;
