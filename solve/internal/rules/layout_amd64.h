// The places of the sets in a Position. layout_amd64.go asserts what else the kernels take for granted.

#define PAWNS_AT   (Position_roles+8*const_Pawn)
#define KNIGHTS_AT (Position_roles+8*const_Knight)
#define BISHOPS_AT (Position_roles+8*const_Bishop)
#define ROOKS_AT   (Position_roles+8*const_Rook)
#define QUEENS_AT  (Position_roles+8*const_Queen)
#define KINGS_AT   (Position_roles+8*const_King)

// These start what fills a 32-byte register: the pawns, knights, bishops and rooks, and then the queens, kings, us and them.
#define MINORS_AT PAWNS_AT
#define MAJORS_AT QUEENS_AT
