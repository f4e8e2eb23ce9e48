/* finite/go-back-n.myr */
chan frames = [4] of { byte };
chan acks = [4] of { byte };
byte base, outstanding, expected;

active proctype sender() {
  byte sent, ack, gain;
  do
  :: d_step {
       sent < SIZE && nfull(frames);
       frames ! (base + sent) % (SIZE + 1);
       sent++;
       outstanding = (sent > outstanding -> sent : outstanding)
     }
  :: d_step {
       acks ? ack;
       gain = (ack + SIZE + 1 - base) % (SIZE + 1);
       assert(gain <= outstanding);
       base = ack;
       outstanding = outstanding - gain;
       sent = (sent > gain -> sent - gain : 0);
       ack = 0;
       gain = 0
     }
  :: sent = 0
  od
}

active proctype receiver() {
  byte frame;
  do
  :: d_step {
       frames ? frame;
       expected = (frame == expected -> (expected + 1) % (SIZE + 1) : expected);
       frame = 0
     };
     acks ! expected
  od
}

active proctype noise() {
  do
  :: frames ? _
  :: acks ? _
  od
}
