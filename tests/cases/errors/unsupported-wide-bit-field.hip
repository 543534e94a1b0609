struct Padded { char value : 12; };
