/** The verification service that every client shares. */
package myriad.engine;
