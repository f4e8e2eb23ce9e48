/** What a run found, with its evidence. */
package myriad.engine.result;
