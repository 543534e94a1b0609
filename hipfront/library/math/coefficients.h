// Written by `python -m scripts.library.coefficients`. Do not edit.
//: bits_of_two_over_pi
// The binary point follows the first word.
static constexpr uint bits_of_two_over_pi[] = {
  0x00000000, 0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599, 0x3c439041, 0xfe5163ab, 0xdebbc561,
  0xb7246e3a, 0x424dd2e0, 0x06492eea, 0x09d1921c, 0xfe1deb1c, 0xb129a73e, 0xe88235f5, 0x2ebb4484, 0xe99c7026,
  0xb45f7e41, 0x3991d639, 0x835339f4, 0x9c845f8b, 0xbdf9283b, 0x1ff897ff, 0xde05980f, 0xef2f118b, 0x5a0a6d1f,
  0x6d367ecf, 0x27cb09b7, 0x4f463f66, 0x9e5fea2d, 0x7527bac7, 0xebe5f17b, 0x3d0739f7, 0x8a5292ea, 0x6bfb5fb1,
  0x1f8d5d08, 0x56033046, 0xfc7b6bab
};
//: ln2
CONSTANT ln2 = PICK(0x1.62e43p-1f, 0x1.62e42fefa39efp-1);
//: ln2_low
CONSTANT ln2_low = PICK(-0x1.05c61p-29f, 0x1.abc9e3b39803fp-56);
//: ln10
CONSTANT ln10 = PICK(0x1.26bb1cp+1f, 0x1.26bb1bbb55516p+1);
//: ln10_low
CONSTANT ln10_low = PICK(-0x1.12aabap-25f, -0x1.f48ad494ea3e9p-53);
//: log2_e
CONSTANT log2_e = PICK(0x1.715476p+0f, 0x1.71547652b82fep+0);
//: log2_e_low
CONSTANT log2_e_low = PICK(0x1.4ae0cp-26f, 0x1.777d0ffda0d24p-56);
//: log2_10
CONSTANT log2_10 = PICK(0x1.a934fp+1f, 0x1.a934f0979a371p+1);
//: log10_e
CONSTANT log10_e = PICK(0x1.bcb7b2p-2f, 0x1.bcb7b1526e50ep-2);
//: log10_e_low
CONSTANT log10_e_low = PICK(-0x1.5b235ep-27f, 0x1.95355baaafad3p-57);
//: log10_2
CONSTANT log10_2 = PICK(0x1.344136p-2f, 0x1.34413509f79ffp-2);
//: log10_2_low
CONSTANT log10_2_low = PICK(-0x1.ec10cp-27f, -0x1.9dc1da994fd21p-59);
//: half_pi
CONSTANT half_pi = PICK(0x1.921fb6p+0f, 0x1.921fb54442d18p+0);
//: half_pi_low
CONSTANT half_pi_low = PICK(-0x1.777a5cp-25f, 0x1.1a62633145c07p-54);
//: half_pi_lowest
CONSTANT half_pi_lowest = PICK(-0x1.ee59dap-50f, -0x1.f1976b7ed8fbcp-110);
//: two_over_pi
CONSTANT two_over_pi = PICK(0x1.45f306p-1f, 0x1.45f306dc9c883p-1);
//: two_over_pi_low
CONSTANT two_over_pi_low = PICK(0x1.b9391p-26f, -0x1.6b01ec5417056p-55);
//: root_half
CONSTANT root_half = PICK(0x1.6a09e6p-1f, 0x1.6a09e667f3bcdp-1);
//: root_half_low
CONSTANT root_half_low = PICK(0x1.9fcef4p-27f, -0x1.bdd3413b26456p-55);
//: inverse_root_pi
CONSTANT inverse_root_pi = PICK(0x1.20dd76p-1f, 0x1.20dd750429b6dp-1);
//: two_thirds
CONSTANT two_thirds = PICK(0x1.555556p-1f, 0x1.5555555555555p-1);
//: two_thirds_low
CONSTANT two_thirds_low = PICK(-0x1.555556p-26f, 0x1.5555555555555p-55);
//: stirling_constant
CONSTANT stirling_constant = PICK(0x1.acfe3ap-2f, 0x1.acfe390c97d69p-2);
//: stirling_constant_low
CONSTANT stirling_constant_low = PICK(-0x1.e6d052p-27f, 0x1.3494bc9001442p-56);
//: exp_tail
// (exp(x) - 1 - x) / x^2
GENERIC T exp_tail(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, 0x1.9e25d6p-13f, 0x1.6d495p-10f, 0x1.1112fep-7f, 0x1.5554ecp-5f, 0x1.555554p-3f,
      0x1p-1f);
  } else {
    return horner(x, 0x1.1f059287e33dcp-29, 0x1.af6239c85b079p-26, 0x1.27e521ceaa65bp-22,
      0x1.71ddf69e2744cp-19, 0x1.a01a0186e2cedp-16, 0x1.a01a01b070d2dp-13, 0x1.6c16c16c1c1d6p-10,
      0x1.111111110f5b6p-7, 0x1.555555555554ap-5, 0x1.5555555555559p-3, 0x1p-1);
  }
}
//: exp2_tail
// (2^x - 1) / x
GENERIC T exp2_tail(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, 0x1.3f906cp-13f, 0x1.5f0a66p-10f, 0x1.3b30bp-7f, 0x1.c6af78p-5f, 0x1.ebfbd8p-3f,
      0x1.62e43p-1f);
  } else {
    return horner(x, 0x1.e9471c875b804p-32, 0x1.e61c1058a1947p-28, 0x1.b5253f6036401p-24,
      0x1.62bfc71ea7788p-20, 0x1.ffcbfc595bcf6p-17, 0x1.4309130f139cbp-13, 0x1.5d87fe78a111cp-10,
      0x1.3b2ab6fb9ffb3p-7, 0x1.c6b08d704a122p-5, 0x1.ebfbdff82c5a5p-3, 0x1.62e42fefa39efp-1);
  }
}
//: log_tail
// (2 atanh(s) - 2s) / s^3, of s^2
GENERIC T log_tail(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, 0x1.3242fap-2f, 0x1.995b24p-2f, 0x1.55557ep-1f);
  } else {
    return horner(x, 0x1.2fb38b50f4b17p-3, 0x1.3990f3a4098e6p-3, 0x1.7466e03b7cdddp-3, 0x1.c71c4f100624dp-3,
      0x1.249249457ce97p-2, 0x1.999999997bf43p-2, 0x1.555555555559ep-1);
  }
}
//: precise_log_tail
// (2 atanh(s) - 2s - 2s^3 / 3) / s^5, of s^2
GENERIC T precise_log_tail(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, 0x1.9010cep-3f, 0x1.c64322p-3f, 0x1.2493aep-2f, 0x1.999998p-2f);
  } else {
    return horner(x, 0x1.ec402d7e843bep-4, 0x1.de0f1bef5a1cbp-4, 0x1.112199e50f8f7p-3, 0x1.3b135cd0ed98fp-3,
      0x1.745d18483620bp-3, 0x1.c71c71c553805p-3, 0x1.24924924931a5p-2, 0x1.9999999999995p-2);
  }
}
//: cos_tail
// (cos(r) - 1 + r^2 / 2) / r^4, of r^2
GENERIC T cos_tail(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, 0x1.99a138p-16f, -0x1.6c0b16p-10f, 0x1.555548p-5f);
  } else {
    return horner(x, -0x1.8f8df1ac649f4p-37, 0x1.1ee9abf8191b5p-29, -0x1.27e4f7aa54633p-22,
      0x1.a01a019c2ab16p-16, -0x1.6c16c16c14bf2p-10, 0x1.5555555555549p-5);
  }
}
//: cosh_tail
// (cosh(r) - 1) / r^2, of r^2
GENERIC T cosh_tail(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, 0x1.6d56f2p-10f, 0x1.5554ep-5f, 0x1p-1f);
  } else {
    return horner(x, 0x1.28b4baf9a218fp-22, 0x1.a01991c4356e8p-16, 0x1.6c16c18770698p-10,
      0x1.555555554f7dap-5, 0x1.000000000000dp-1);
  }
}
//: sin_tail
// (sin(r) - r) / r^3, of r^2
GENERIC T sin_tail(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, -0x1.991e08p-13f, 0x1.1106cap-7f, -0x1.555544p-3f);
  } else {
    return horner(x, 0x1.5d7ad448eb8c3p-33, -0x1.ae5e121d70cfcp-26, 0x1.71de350ad8822p-19,
      -0x1.a01a019b9163bp-13, 0x1.111111110f454p-7, -0x1.5555555555546p-3);
  }
}
//: tan_tail
// (tan(r) - r) / r^3, of r^2
GENERIC T tan_tail(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, 0x1.24e6bcp-8f, -0x1.8987ecp-14f, 0x1.67aa9ep-7f, 0x1.5bd3eap-6f, 0x1.baf086p-5f,
      0x1.110d1cp-3f, 0x1.555562p-2f);
  } else {
    return horner(x, 0x1.5543513015f46p-17, -0x1.b339fd3ad2e3dp-16, 0x1.b43527b271507p-15,
      -0x1.f19fc80fc0f89p-16, 0x1.274be6a63cebcp-14, 0x1.5724438906731p-14, 0x1.004ef66a61798p-12,
      0x1.34a2448c2ac49p-11, 0x1.7db42885445b1p-10, 0x1.d6d2b88ae7d34p-9, 0x1.226e3ba5213e6p-7,
      0x1.664f4853fe6f5p-6, 0x1.ba1ba1baeb0dep-5, 0x1.1111111110274p-3, 0x1.5555555555561p-2);
  }
}
//: asin_tail
// (asin(r) - r) / r^3, of r^2
GENERIC T asin_tail(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, 0x1.58f46p-5f, 0x1.8caecep-6f, 0x1.747212p-5f, 0x1.330246p-4f, 0x1.5555c8p-3f);
  } else {
    return horner(x, 0x1.0a5498ba841ap-5, -0x1.54f2adff088c8p-6, 0x1.61736be6b58eap-6, 0x1.ed16b9d7001d8p-9,
      0x1.60c37c53569f8p-7, 0x1.759b222ddbf0ep-7, 0x1.ca1cec27f0751p-7, 0x1.1c4a0c33dcb7ep-6,
      0x1.6e8bdd59f3cecp-6, 0x1.f1c71aa268624p-6, 0x1.6db6db71f042dp-5, 0x1.333333332e3cdp-4,
      0x1.5555555555576p-3);
  }
}
//: atan_tail
// (atan(r) - r) / r^3, of r^2
GENERIC T atan_tail(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, -0x1.c7dc84p-10f, 0x1.5d871ap-7f, -0x1.f722e6p-6f, 0x1.d6de14p-5f, -0x1.5709bap-4f,
      0x1.c0317ep-4f, -0x1.24177ap-3f, 0x1.9991p-3f, -0x1.55553ap-2f);
  } else {
    return horner(x, 0x1.af3c2a9a965ccp-17, -0x1.37417a0ff51ecp-13, 0x1.aac07ebff3d86p-11,
      -0x1.73a83b984ef2fp-9, 0x1.d14dfd9d85a16p-8, -0x1.c2ff51fdfd16cp-7, 0x1.65cb8622058a2p-6,
      -0x1.e7f86ec5a95ebp-6, 0x1.2b8aa9f506f5cp-5, -0x1.5952abd1e9b9ep-5, 0x1.82bb6365a8f4dp-5,
      -0x1.ae55096997cb9p-5, 0x1.e1b97f3da4f64p-5, -0x1.110e21d2aa6f8p-4, 0x1.3b1360a94707cp-4,
      -0x1.745d112838a0ep-4, 0x1.c71c7177f1d86p-4, -0x1.249249235b8ddp-3, 0x1.9999999994b2ap-3,
      -0x1.555555555551dp-2);
  }
}
//: sinh_tail
// (sinh(r) - r) / r^3, of r^2
GENERIC T sinh_tail(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, 0x1.a2895ap-13f, 0x1.110fe4p-7f, 0x1.555556p-3f);
  } else {
    return horner(x, 0x1.af624a6dcdedbp-26, 0x1.71ddf695512aep-19, 0x1.a01a01b073ccdp-13,
      0x1.111111110f5b1p-7, 0x1.5555555555559p-3);
  }
}
//: tanh_tail
// (tanh(r) - r) / r^3, of r^2
GENERIC T tanh_tail(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, -0x1.7567ecp-8f, 0x1.52095ep-6f, -0x1.b8378p-5f, 0x1.1106fep-3f, -0x1.555532p-2f);
  } else {
    return horner(x, -0x1.0d1ca4041bdf4p-16, 0x1.4345fb3785c34p-14, -0x1.df32372eccf59p-13,
      0x1.3361643c7a234p-11, -0x1.7d67dd1e84383p-10, 0x1.d6cf12fb7eabfp-9, -0x1.226e157319413p-7,
      0x1.664f4772eeaap-6, -0x1.ba1ba1b4d37dep-5, 0x1.111111110a79dp-3, -0x1.55555555554f9p-2);
  }
}
//: erf_tail
// erf(r) / r - 1, of r^2
GENERIC T erf_tail(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, 0x1.4c2f4cp-14f, -0x1.a5099ep-11f, 0x1.542deep-8f, -0x1.b7fe8ep-6f, 0x1.ce2d5p-4f,
      -0x1.81274p-2f, 0x1.06eba8p-3f);
  } else {
    return horner(x, -0x1.abe1004c263f1p-31, 0x1.d7298f0290a9p-27, -0x1.5c08c58c8dedp-23,
      0x1.b97ffcd589cc3p-20, -0x1.f4ca4de40ff53p-17, 0x1.f9a2ba5a675fap-14, -0x1.c02db035571f1p-11,
      0x1.565bccf8bd912p-8, -0x1.b82ce311f49a9p-6, 0x1.ce2f21a040a5ep-4, -0x1.812746b0379b4p-2,
      0x1.06eba8214db68p-3);
  }
}
//: erfinv_tail
// erfinv(r) / r - 1, of r^2
GENERIC T erfinv_tail(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, 0x1.a3fb66p-4f, 0x1.a642f4p-6f, 0x1.1fb0f4p-4f, 0x1.603fa6p-4f, 0x1.054b78p-3f,
      0x1.db29a2p-3f, -0x1.d203b6p-4f);
  } else {
    return horner(x, 0x1.d18f5a3ab99d5p-4, -0x1.3b0edbf566635p-4, 0x1.2f564560c629bp-4, 0x1.0c7247d6b6785p-7,
      0x1.035f7d52c67edp-5, 0x1.fe145aeba0f77p-6, 0x1.2b35865fa7bfap-5, 0x1.5ee225d6ef2dbp-5,
      0x1.a7c8cda3faeaap-5, 0x1.0a1316cfe2cf5p-4, 0x1.62847c509f38dp-4, 0x1.053c2c0aae007p-3,
      0x1.db29fb2fee696p-3, -0x1.d203b725884abp-4);
  }
}
//: erf_exponent
// log2(erfc(1 + x))
GENERIC T erf_exponent(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, 0x1.130428p-12f, -0x1.563d2ep-9f, 0x1.d26142p-7f, -0x1.ea4452p-5f, -0x1.376414p+0f,
      -0x1.e75318p+1f, -0x1.558eaep+1f);
  } else {
    return horner(x, -0x1.e66bac69fc5b5p-38, 0x1.7579d34886963p-33, -0x1.02762e79d7f75p-29,
      0x1.a1d4f297bf495p-27, -0x1.9995fffe099b7p-25, 0x1.61e1cd52b1117p-24, 0x1.3fe97e1cdb869p-22,
      -0x1.9d4609ce21e5ap-19, 0x1.d44b4ff10dc13p-17, -0x1.4930375b49bd8p-15, 0x1.3e411f0826b0bp-15,
      0x1.6701870cf1a48p-12, -0x1.7603d87256063p-9, 0x1.da576401ec26ep-7, -0x1.eb31368597003p-5,
      -0x1.37627e9b5da6cp+0, -0x1.e75328fe78c29p+1, -0x1.558eada6637f3p+1);
  }
}
//: erfcx_tail
// ((a + 1/2) erfcx(a) - 1/2) / s, of 2s - 1, where s = a / (a + 3)
GENERIC T erfcx_tail(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, 0x1.42fea4p-14f, -0x1.6518d2p-13f, -0x1.233e5p-11f, 0x1.3edc2ep-9f, 0x1.146e18p-14f,
      -0x1.86759ep-6f, 0x1.7970a8p-4f, -0x1.b0fe5ep-3f, 0x1.5d409cp-2f, -0x1.8df4ccp-2f, 0x1.03148cp-2f);
  } else {
    return horner(x, 0x1.d28fcc90e72c6p-31, 0x1.30b898c8722fp-33, -0x1.21220fa8d51f9p-27,
      -0x1.50fa550ea63fap-28, 0x1.8c42c0c843935p-25, 0x1.dea0371beba91p-25, -0x1.a5e40269ae11ap-23,
      -0x1.c325804b501bfp-22, 0x1.a0b73741a092dp-21, 0x1.69e091597835ep-19, -0x1.cbfdff914f34fp-19,
      -0x1.17bb779c2fe8ap-16, 0x1.6ac479b042d0fp-16, 0x1.b2034820cc1c5p-14, -0x1.b58ad9943ac24p-13,
      -0x1.2b789a65d1661p-11, 0x1.426c152cc61ccp-9, 0x1.23872296c0557p-14, -0x1.86984b2e319eap-6,
      0x1.79703b437f02p-4, -0x1.b0fdddbee455ap-3, 0x1.5d40a2324c5dap-2, -0x1.8df4cdbd61a96p-2,
      0x1.03148b5f9261dp-2);
  }
}
//: erfcinv_pieces
// erfcinv(exp(-x))
GENERIC T erfcinv_pieces(T x) {
  if constexpr (IS_FLOAT) {
    static constexpr T rows[22][9] = {
      {0x1.4p-1f, 0x0p+0f, -0x1.0b7856p-6f, 0x1.3d7214p-6f, -0x1.0ee3a4p-5f, 0x1.01d0cap-4f, -0x1.23f3b8p-3f,
        0x1.26574cp-1f, 0x1.c0ec88p-2f},
      {0x1.cp-1f, 0x0p+0f, -0x1.24539p-5f, 0x1.14aed2p-7f, -0x1.0b3d2p-6f, 0x1.3e6574p-5f, -0x1.af95b8p-4f,
        0x1.06fd5cp-1f, 0x1.25ee56p-1f},
      {0x1.4p+0f, 0x0p+0f, -0x1.288138p-11f, 0x1.8d5ff6p-9f, -0x1.f8a54ap-8f, 0x1.5ff234p-6f, -0x1.29e0e4p-4f,
        0x1.cad412p-2f, 0x1.81de44p-1f},
      {0x1.cp+0f, 0x0p+0f, -0x1.eb366ap-13f, 0x1.074f1p-10f, -0x1.a691e6p-9f, 0x1.76d0d6p-7f, -0x1.9251f2p-5f,
        0x1.8db67cp-2f, 0x1.ec6fc8p-1f},
      {0x1.4p+1f, 0x0p+0f, -0x1.0b7b34p-14f, 0x1.29915cp-12f, -0x1.34a118p-10f, 0x1.682dd2p-8f,
        -0x1.feab6cp-6f, 0x1.51bb7ap-2f, 0x1.3abdaep+0f},
      {0x1.cp+1f, 0x0p+0f, -0x1.c94ef2p-16f, 0x1.403f8p-14f, -0x1.b62a9p-12f, 0x1.576004p-9f, -0x1.431c54p-6f,
        0x1.1f0ffap-2f, 0x1.885bap+0f},
      {0x1.4p+2f, 0x0p+0f, -0x1.77032cp-19f, 0x1.33522ap-16f, -0x1.1b32a8p-13f, 0x1.2c97bp-10f,
        -0x1.84d8c6p-7f, 0x1.e06448p-3f, 0x1.ea7ap+0f},
      {0x1.cp+2f, 0x0p+0f, -0x1.e7783p-22f, 0x1.23cc9cp-18f, -0x1.7457c4p-15f, 0x1.0c5122p-11f,
        -0x1.da7bf2p-8f, 0x1.94aa62p-3f, 0x1.2c2a5ap+1f},
      {0x1.4p+3f, 0x0p+0f, -0x1.d92db8p-25f, 0x1.fa3cfap-21f, -0x1.be1d24p-17f, 0x1.bf1646p-13f,
        -0x1.162ec6p-8f, 0x1.50c4e6p-3f, 0x1.711c24p+1f},
      {0x1.cp+3f, 0x0p+0f, -0x1.aa6572p-28f, 0x1.c14032p-23f, -0x1.16f9c6p-18f, 0x1.82dcf6p-14f,
        -0x1.4e56a6p-9f, 0x1.1b0648p-3f, 0x1.be03e4p+1f},
      {0x1.4p+4f, 0x0p+0f, -0x1.06d73ep-29f, 0x1.740fd8p-25f, -0x1.3c02b4p-20f, 0x1.3bc288p-15f,
        -0x1.8496ap-10f, 0x1.d6d32ap-4f, 0x1.0f3552p+2f},
      {0x1.cp+4f, 0x0p+0f, -0x1.a650a2p-31f, 0x1.413accp-27f, -0x1.7690acp-22f, 0x1.0e4648p-16f,
        -0x1.d14974p-11f, 0x1.8beaf8p-4f, 0x1.44faf4p+2f},
      {0x1.4p+5f, 0x0p+0f, -0x1.6c0418p-35f, 0x1.0592dap-29f, -0x1.b9124ap-24f, 0x1.b6c9b2p-18f,
        -0x1.0e185cp-11f, 0x1.49b638p-4f, 0x1.88727p+2f},
      {0x1.cp+5f, 0x0p+0f, -0x1.9d2c54p-37f, 0x1.bf2c76p-32f, -0x1.08b88ap-25f, 0x1.7708fp-19f,
        -0x1.43a7d6p-12f, 0x1.15a16p-4f, 0x1.d3cf6ep+2f},
      {0x1.4p+6f, 0x0p+0f, -0x1.a62c6ep-41f, 0x1.6a572cp-34f, -0x1.3403fap-27f, 0x1.30a5p-20f,
        -0x1.786f5ap-13f, 0x1.cf12e2p-5f, 0x1.19401p+3f},
      {0x1.cp+6f, 0x0p+0f, -0x1.3b25a8p-42f, 0x1.35d01ap-36f, -0x1.6dc2c4p-29f, 0x1.04d4cp-21f,
        -0x1.c4059p-14f, 0x1.8669d8p-5f, 0x1.4e353ap+3f},
      {0x1.4p+7f, 0x0p+0f, -0x1.5f35dap-46f, 0x1.f724eep-39f, -0x1.a911dap-31f, 0x1.a8bb9ep-23f,
        -0x1.077148p-14f, 0x1.45f8c8p-5f, 0x1.90d3bp+3f},
      {0x1.cp+7f, 0x0p+0f, -0x1.1f6692p-49f, 0x1.ad81a8p-41f, -0x1.06f50ap-32f, 0x1.6c7e3p-24f,
        -0x1.3ce308p-15f, 0x1.1313acp-5f, 0x1.db6b92p+3f},
      {0x1.4p+8f, 0x0p+0f, -0x1.86d9a8p-52f, 0x1.5ea6d6p-43f, -0x1.2ba646p-34f, 0x1.296c78p-25f,
        -0x1.7206ecp-16f, 0x1.cbb6b4p-6f, 0x1.1cab1ep+4f},
      {0x1.cp+8f, 0x0p+0f, 0x1.204186p-54f, 0x1.2d3b1cp-45f, -0x1.7d91bcp-36f, 0x1.ff6754p-27f,
        -0x1.bdaee6p-17f, 0x1.842c84p-6f, 0x1.5148d2p+4f},
      {0x1.4p+9f, 0x0p+0f, -0x1.607758p-57f, 0x1.eb7c1p-48f, -0x1.a0190cp-38f, 0x1.a2042cp-28f,
        -0x1.049288p-17f, 0x1.44874ep-6f, 0x1.93915cp+4f},
      {0x1.cp+9f, 0x0p+0f, -0x1.229fe8p-60f, 0x1.a5e2ap-50f, -0x1.029726p-39f, 0x1.67dcd6p-29f,
        -0x1.3a2786p-18f, 0x1.12215cp-6f, 0x1.dddebap+4f},
    };
    return piecewise(rows, T(0.5), 1, x);
  } else {
    static constexpr T rows[22][18] = {
      {0x1.4p-1, 0x0p+0, 0x1.4f77da9f4d5a4p-2, 0x1.a2ad6c88b490ap-4, -0x1.328f6b6fb1bcdp-6,
        -0x1.ca643f0a95494p-8, 0x1.ef1562171f406p-10, -0x1.01412b137128fp-9, 0x1.9a8f33abfaff2p-9,
        -0x1.37995bc1b9806p-8, 0x1.e126e36b95c25p-8, -0x1.7d68074c53d4p-7, 0x1.397c617dffae4p-6,
        -0x1.0fec06ea9a477p-5, 0x1.01d35a54d5749p-4, -0x1.23f333d61ab35p-3, 0x1.26574bc13ebe6p-1,
        0x1.c0ec87deb9985p-2},
      {0x1.cp-1, 0x0p+0, 0x1.a1a83d2fc6db6p-7, -0x1.04baaf188a539p-6, -0x1.aa469a5c21b7ep-11,
        0x1.a5e8097b13565p-11, 0x1.fc2c83d21a9c1p-13, -0x1.a668f61b0b48ep-12, 0x1.6292e712ac43bp-11,
        -0x1.3fd3e078bc11dp-10, 0x1.2636befae84b3p-9, -0x1.15cab7aba199ap-8, 0x1.100d8a9b03989p-7,
        -0x1.1959473574b17p-6, 0x1.3e6a1d0f1ca45p-5, -0x1.af8ea3ff8f46bp-4, 0x1.06fd5baf085cap-1,
        0x1.25ee558e19f08p-1},
      {0x1.4p+0, 0x0p+0, 0x1.3aa4f1726239ap-16, 0x1.73188e411e277p-17, 0x1.ef9f2a3c32f61p-22,
        -0x1.b4713baec9e81p-17, 0x1.6bb2cc910ee81p-16, -0x1.81e443558dc7cp-15, 0x1.ab940f29f27eap-14,
        -0x1.de60236b5e5bep-13, 0x1.10ec843df5bcp-11, -0x1.3fd236eb818fep-10, 0x1.84ea733ee5e94p-9,
        -0x1.f3ceccec2e642p-8, 0x1.5ffc48b91c6e9p-6, -0x1.29e35781f4894p-4, 0x1.cad4104649634p-2,
        0x1.81de449ea6f58p-1},
      {0x1.cp+0, 0x0p+0, 0x1.87fa97d7a7afdp-18, 0x1.4eab4826269a3p-18, -0x1.31b72c7e49d63p-20,
        -0x1.f06b9996d356dp-20, 0x1.0141ab13ee931p-19, -0x1.403a645c6e584p-18, 0x1.c6014f81ce2e4p-17,
        -0x1.3fd481d772277p-15, 0x1.cb7b9c51f4d82p-14, -0x1.531c113dcc6adp-12, 0x1.03da7f9a37a91p-10,
        -0x1.a53e67235e1b8p-9, 0x1.76d4cf9d9b3ddp-7, -0x1.92529e5ca03d8p-5, 0x1.8db67bad4d60bp-2,
        0x1.ec6fc815d670cp-1},
      {0x1.4p+1, 0x0p+0, 0x1.194dfc83e96bp-30, -0x1.e2faa5645bea3p-30, 0x1.05552367a3248p-27,
        -0x1.e7d9cec9efbdcp-26, 0x1.a7cfdfcb98b4ep-24, -0x1.7accd59d36f07p-22, 0x1.57c498010adbcp-20,
        -0x1.3cd04f7f17a6fp-18, 0x1.2a06eb235f127p-16, -0x1.2022e4466325dp-14, 0x1.216f55ed17565p-12,
        -0x1.33df39b9f5784p-10, 0x1.683d76dd0fc7ap-8, -0x1.fead19a1155a2p-6, 0x1.51bb7841423b9p-2,
        0x1.3abdae39f0f87p+0},
      {0x1.cp+1, 0x0p+0, -0x1.738ea888e1de9p-32, -0x1.18b59e309a0abp-30, 0x1.38d4380bf54b9p-31,
        -0x1.c7ea5629b45d5p-33, 0x1.5c394f460efd8p-28, -0x1.a9bbdc7bdb13ep-26, 0x1.f4e7ff73a2058p-24,
        -0x1.2f83e371bd668p-21, 0x1.77c0560ef1495p-19, -0x1.de44c4d77545dp-17, 0x1.3c7a08e35e10dp-14,
        -0x1.bc0971540517cp-12, 0x1.576139e44172dp-9, -0x1.43196a494584dp-6, 0x1.1f0ffa4cefff7p-2,
        0x1.885b9fa37aac9p+0},
      {0x1.4p+2, 0x0p+0, 0x1.6d88348ce4a5p-43, -0x1.b36acf1f1c9aep-41, 0x1.4ac6110390fbcp-38,
        -0x1.0b41bd5b33dfep-35, 0x1.a51b0a8813e3cp-33, -0x1.50b4677d1fbd9p-30, 0x1.112f1f844af3cp-27,
        -0x1.c2965dd99f17dp-25, 0x1.7b9914deaa9p-22, -0x1.49060984b01cbp-19, 0x1.28c7b4fb41189p-16,
        -0x1.1c3069fe94a13p-13, 0x1.2cac723ba5b32p-10, -0x1.84d6ff9f5d034p-7, 0x1.e064431852107p-3,
        0x1.ea79ff97bac7fp+0},
      {0x1.cp+2, 0x0p+0, 0x1.6da2a738eb70ep-45, 0x1.fcb0b5272810ep-43, -0x1.8b77e87135fdcp-45,
        -0x1.f09df38e5a136p-40, 0x1.0e24540bd3f74p-37, -0x1.166f901123eadp-34, 0x1.3829c1912d59bp-31,
        -0x1.5cd473e6f9d24p-28, 0x1.8e1aa7b723122p-25, -0x1.d3d36ef1c00bp-22, 0x1.1e4d86aaa99b3p-18,
        -0x1.748251db7eca2p-15, 0x1.0c5698c9d95f8p-11, -0x1.da7bd1d3a56d8p-8, 0x1.94aa615573987p-3,
        0x1.2c2a59fe7a03cp+1},
      {0x1.4p+3, 0x0p+0, 0x1.c49ec059fc2dcp-57, -0x1.6088db8a69b85p-53, 0x1.b76475996c288p-50,
        -0x1.420d607e751d9p-46, 0x1.e5e42cab65159p-43, -0x1.6eb853f28dec7p-39, 0x1.186e25d583cbcp-35,
        -0x1.b4848116a39dfp-32, 0x1.5b64e9c53871ap-28, -0x1.1cce786e87f47p-24, 0x1.e6da36e95e572p-21,
        -0x1.baf3d5fa6e5f9p-17, 0x1.bf3c9554e922p-13, -0x1.163225aca9a9fp-8, 0x1.50c4e1719c75bp-3,
        0x1.711c24e221095p+1},
      {0x1.cp+3, 0x0p+0, 0x1.99da5491a3ffbp-61, 0x1.3d56bb8e2695cp-58, 0x1.45f3b182aa6d4p-56,
        -0x1.2d4c520d42458p-51, 0x1.0207d5b95b67cp-47, -0x1.08d1233fd4449p-43, 0x1.1847fa3d43f4fp-39,
        -0x1.2c9c91a8fa022p-35, 0x1.49c595da10214p-31, -0x1.74ed3bc3af3bp-27, 0x1.b80b539c21114p-23,
        -0x1.14b418f539db7p-18, 0x1.82e647162b8c5p-14, -0x1.4e58f48e93179p-9, 0x1.1b0647687080dp-3,
        0x1.be03e44a97056p+1},
      {0x1.4p+4, 0x0p+0, 0x1.eb2d413c0e287p-71, -0x1.2f63d3111d384p-66, 0x1.89fdbcca2360cp-62,
        -0x1.1fed400c5b52dp-57, 0x1.a1a658cc0db39p-53, -0x1.32045efbc832fp-48, 0x1.c75f1cc7d273ap-44,
        -0x1.58f1ca3d3c64ep-39, 0x1.0b6ddc58d4173p-34, -0x1.abb6dbf634d45p-30, 0x1.652f93258734ap-25,
        -0x1.3e4899696d026p-20, 0x1.3bdfad3b2efa9p-15, -0x1.849263134967ep-10, 0x1.d6d3233a05869p-4,
        0x1.0f35517eefaf7p+2},
      {0x1.cp+4, 0x0p+0, 0x1.b8f0cdbde511ap-77, 0x1.6cdb2ed8e30f6p-73, 0x1.7ab6afbbcb393p-68,
        -0x1.c03e629960a3p-63, 0x1.95652de1e11c6p-58, -0x1.9b90e02d7fb15p-53, 0x1.aacb8cde5a5a1p-48,
        -0x1.c1a1a6908eee6p-43, 0x1.e4fcf09ca6d32p-38, -0x1.0df160c7a3809p-32, 0x1.3a0700e462f44p-27,
        -0x1.8629ffda08acbp-22, 0x1.0e4e56dd75e85p-16, -0x1.d139e18b4204dp-11, 0x1.8beaf6c06f696p-4,
        0x1.44faf306ca852p+2},
      {0x1.4p+5, 0x0p+0, 0x1.5e70c445c0ecp-85, -0x1.02cbc2c0d8d0dp-79, 0x1.31562b8bc7174p-74,
        -0x1.ad46e23d93466p-69, 0x1.37325c9b0f62dp-63, -0x1.c31bf24859582p-58, 0x1.4ba1b87922e53p-52,
        -0x1.f102261e4baa6p-47, 0x1.7d7d8355a3347p-41, -0x1.2e5669d69afb8p-35, 0x1.f518620f4dc5dp-30,
        -0x1.bbddfa8ae4424p-24, 0x1.b6f7e11bfc701p-18, -0x1.0e15c639ef3d9p-11, 0x1.49b631bc82f37p-4,
        0x1.88726f62c43f9p+2},
      {0x1.cp+5, 0x0p+0, 0x1.a9eafb0f87034p-90, 0x1.3ebf7b6976a0fp-85, 0x1.aa4da66dae9b5p-81,
        -0x1.5b5bd6fb96208p-74, 0x1.256b08095a6edp-68, -0x1.2599b3defa76p-62, 0x1.2eeaaebe2acabp-56,
        -0x1.3d28861aeea6fp-50, 0x1.5430490995d91p-44, -0x1.78e8dad1f0a49p-38, 0x1.b4dd01850927bp-32,
        -0x1.0ec804f44af3bp-25, 0x1.7714d0920ef28p-19, -0x1.43a1cc702684cp-12, 0x1.15a15f0927d0fp-4,
        0x1.d3cf6d3eec519p+2},
      {0x1.4p+6, 0x0p+0, 0x1.0f5dbf51c5214p-99, -0x1.555abd9db1fa3p-93, 0x1.ad50d32762cb3p-87,
        -0x1.32e72faab49afp-80, 0x1.b681f9d002c96p-74, -0x1.3c458769640a8p-67, 0x1.cf96c691a395bp-61,
        -0x1.5a539b38c075fp-54, 0x1.092957448b47bp-47, -0x1.a3854cdd5b93bp-41, 0x1.5b507878e7c7fp-34,
        -0x1.33adf1b33abbbp-27, 0x1.30c3674de3617p-20, -0x1.787055fe83793p-13, 0x1.cf12da5b5b04bp-5,
        0x1.1940102638f3ep+3},
      {0x1.cp+6, 0x0p+0, 0x1.853ac0c4584p-104, 0x1.c41af47028e6cp-98, 0x1.00b4cbf35edd2p-93,
        -0x1.0d67cfe1ca6a2p-85, 0x1.99a105802835p-79, -0x1.96e47e061ed2bp-72, 0x1.a4744a46dff8ep-65,
        -0x1.b7bc11f263942p-58, 0x1.d74f1551d73aep-51, -0x1.050ad2dbc8cbfp-43, 0x1.2eb4d4539acfdp-36,
        -0x1.77bd9dbf3d547p-29, 0x1.04dce069ff7c2p-21, -0x1.c3fb9d7be4788p-14, 0x1.8669d6b2370d4p-5,
        0x1.4e353960f4f43p+3},
      {0x1.4p+7, 0x0p+0, 0x1.7775ca24d9746p-114, -0x1.e4e9db5eac04bp-107, 0x1.2a1e46a07d3c1p-99,
        -0x1.a85074c26b9e1p-92, 0x1.2fc8c55f2573dp-84, -0x1.b60c102b9a5aap-77, 0x1.40eae77bdd564p-69,
        -0x1.df7fe5cfff472p-62, 0x1.6f42cc7a5e637p-54, -0x1.22c08df8aafd5p-46, 0x1.e2066d4fd7878p-39,
        -0x1.abd18a9fcbc05p-31, 0x1.a8e7728c61e51p-23, -0x1.076ebc7664decp-14, 0x1.45f8c22b81cbfp-5,
        0x1.90d3af6512179p+3},
      {0x1.cp+7, 0x0p+0, -0x1.961950b734685p-119, -0x1.0760bd80afc12p-110, 0x1.8eb2119e1948dp-105,
        -0x1.60273bcc6e416p-98, 0x1.164e913287f7dp-89, -0x1.1e418f6718d9ap-81, 0x1.2336c28f62137p-73,
        -0x1.30a4b925e2415p-65, 0x1.46de946dd6dbdp-57, -0x1.6a84f5e785691p-49, 0x1.a509897227bbcp-41,
        -0x1.05d6af8b13af1p-32, 0x1.6c8592bc51f69p-24, -0x1.3ce43033ae66fp-15, 0x1.1313abb3fcae7p-5,
        0x1.db6b922608dcbp+3},
      {0x1.4p+8, 0x0p+0, 0x1.eac11f44bde3fp-129, -0x1.5ffcfc0e908d2p-120, 0x1.a01b3811bb84p-112,
        -0x1.23e5d216610ap-103, 0x1.a4c4b1145b2dfp-95, -0x1.2fc3470673afbp-86, 0x1.bd4b2a29be7dap-78,
        -0x1.4cf949ed1934ep-69, 0x1.fea447d70d7d1p-61, -0x1.94ce5ef0fb681p-52, 0x1.50180fcaeaef7p-43,
        -0x1.2ae003d262dcp-34, 0x1.298a3e7b10333p-25, -0x1.7208c57093ff4p-16, 0x1.cbb6ac54805c4p-6,
        0x1.1cab1e41b265ep+4},
      {0x1.cp+8, 0x0p+0, 0x1.2e56c203141a8p-132, 0x1.a75327c8b2435p-124, 0x1.142a84622ef3ep-119,
        -0x1.3306a1511c30bp-108, 0x1.8c297fe84e755p-100, -0x1.8521c7ee8769dp-91, 0x1.94ef72b100656p-82,
        -0x1.a842c492ff69bp-73, 0x1.c7a003e96a682p-64, -0x1.f9fa19d0f7d42p-55, 0x1.26446152299e4p-45,
        -0x1.6ea3b7feb4866p-36, 0x1.ff77920a9c2a8p-27, -0x1.bdbde2adf939ep-17, 0x1.842c82a7d3ebfp-6,
        0x1.5148d2f094a86p+4},
      {0x1.4p+9, 0x0p+0, 0x1.71814385f7233p-143, -0x1.bd66645713b5ap-134, 0x1.1df2fb510524ap-124,
        -0x1.9b3ea8074afa8p-115, 0x1.25141a9666975p-105, -0x1.a709dcf35d6b2p-96, 0x1.36844069922adp-86,
        -0x1.d0d83fd9b01a7p-77, 0x1.64d031db412bp-67, -0x1.1b319daa22af3p-57, 0x1.d6de2c3b4354dp-48,
        -0x1.a358a6d73a30ep-38, 0x1.a22f50a76b593p-28, -0x1.048f7ad7d3592p-17, 0x1.44874828d31bdp-6,
        0x1.93915b447bd66p+4},
      {0x1.cp+9, 0x0p+0, 0x1.1274746ddcfa6p-147, 0x1.75e40ed97d8a4p-138, 0x1.4b726f4bcd8ccp-131,
        -0x1.797baff48c878p-120, 0x1.12d8c34b0311bp-110, -0x1.10fdd8902c67ep-100, 0x1.1b14f692e3823p-90,
        -0x1.28d068842129dp-80, 0x1.3f1256f599315p-70, -0x1.62b21bfe7c741p-60, 0x1.9d084c36eb97ep-50,
        -0x1.01a0928af624dp-39, 0x1.67e5b00d6ba71p-29, -0x1.3a288568b4b6fp-18, 0x1.12215b73fcaf4p-6,
        0x1.dddeba20bfaa6p+4},
    };
    return piecewise(rows, T(0.5), 1, x);
  }
}
//: stirling_tail
// a (lgamma(a) - (a - 1/2) log(a) + a - log(2 pi) / 2), of 1 / a^2
GENERIC T stirling_tail(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, 0x1.81b172p-11f, -0x1.6bdd58p-9f, 0x1.555552p-4f);
  } else {
    return horner(x, 0x1.198f519450256p-5, -0x1.24ac2dff523bcp-6, 0x1.7a1c9d70a4713p-8,
      -0x1.f0a84ea7dc5dfp-10, 0x1.b90c31029ffd9p-11, -0x1.38128dd67b46dp-11, 0x1.a019ffccdcc1fp-11,
      -0x1.6c16c16bafe9dp-9, 0x1.5555555555548p-4);
  }
}
//: gamma_tail
// (1 / gamma(1 + x) - 1) / x
GENERIC T gamma_tail(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, -0x1.1bb6b6p-10f, 0x1.d16f4ap-8f, -0x1.3be9fcp-7f, -0x1.5985aep-5f, 0x1.55132p-3f,
      -0x1.581828p-5f, -0x1.4fcf42p-1f, 0x1.2788dp-1f);
  } else {
    return horner(x, 0x1.4e428d30f89a5p-28, -0x1.aecfba2bb3dd9p-23, 0x1.304ab539efdc3p-20,
      -0x1.50387d98bff2ap-20, -0x1.51cf172ab2bccp-16, 0x1.0c8ab2f2e4ad8p-13, -0x1.c364fc1be4dd4p-13,
      -0x1.317113a3c4d3cp-10, 0x1.d919c5268f263p-8, -0x1.3b4af282dff8ap-7, -0x1.59af103c323cep-5,
      0x1.5512320b4337ap-3, -0x1.5815e8fa270cdp-5, -0x1.4fcf4026afa26p-1, 0x1.2788cfc6fb619p-1);
  }
}
//: lgamma_pieces
// lgamma(x) / ((x - 1) (x - 2))
GENERIC T lgamma_pieces(T x) {
  if constexpr (IS_FLOAT) {
    static constexpr T rows[12][9] = {
      {0x1.2p-1f, 0x0p+0f, 0x1.be0ae2p+1f, -0x1.87103ep+0f, 0x1.0285e6p+0f, -0x1.717a8ap-1f, 0x1.1bda0cp-1f,
        -0x1.021418p-1f, 0x1.756596p-1f},
      {0x1.6p-1f, 0x0p+0f, -0x1.050048p+1f, -0x1.15b368p-1f, 0x1.d7480ap-2f, -0x1.8668eap-2f, 0x1.6ce8a4p-2f,
        -0x1.92432cp-2f, 0x1.58f538p-1f},
      {0x1.ap-1f, 0x0p+0f, -0x1.2b50cep+1f, -0x1.ce862p-3f, 0x1.e691eap-3f, -0x1.ca46d4p-3f, 0x1.f87accp-3f,
        -0x1.465b7cp-2f, 0x1.425596p-1f},
      {0x1.ep-1f, 0x0p+0f, -0x1.5f286cp+1f, -0x1.c59118p-4f, 0x1.1f5ceap-3f, -0x1.21f194p-3f, 0x1.6f50dap-3f,
        -0x1.108372p-2f, 0x1.2fb56p-1f},
      {0x1.2p+0f, 0x0p+0f, -0x1.8da37ep-6f, -0x1.5d4cbap-5f, 0x1.d9d044p-5f, -0x1.43444cp-4f, 0x1.e9d848p-4f,
        -0x1.b0711cp-3f, 0x1.18fa24p-1f},
      {0x1.6p+0f, 0x0p+0f, -0x1.77e6cp-5f, -0x1.eae67ep-7f, 0x1.a5a1p-6f, -0x1.53552p-5f, 0x1.39059p-4f,
        -0x1.4e6fcap-3f, 0x1.013d86p-1f},
      {0x1.ap+0f, 0x0p+0f, -0x1.61c05ap-7f, -0x1.9d7f5cp-8f, 0x1.959dfcp-7f, -0x1.8c612p-6f, 0x1.aeb4b6p-5f,
        -0x1.0d794ap-3f, 0x1.dcfd34p-2f},
      {0x1.ep+0f, 0x0p+0f, 0x1.238cd4p-5f, -0x1.87a1bp-9f, 0x1.70bbe6p-8f, -0x1.f3c644p-7f, 0x1.385c02p-5f,
        -0x1.bf347p-4f, 0x1.be5346p-2f},
      {0x1.2p+1f, 0x0p+0f, 0x1.95c574p-11f, -0x1.304bp-10f, 0x1.89e82cp-9f, -0x1.1553eap-7f, 0x1.9e03d6p-6f,
        -0x1.5fc49ap-4f, 0x1.992dfcp-2f},
      {0x1.6p+1f, 0x0p+0f, -0x1.49de8cp-13f, -0x1.a941bcp-12f, 0x1.5db94p-10f, -0x1.219fa2p-8f,
        0x1.06a2c6p-6f, -0x1.0d3a38p-4f, 0x1.72c20ap-2f},
      {0x1.ap+1f, 0x0p+0f, -0x1.95fd3ep-15f, -0x1.64218cp-13f, 0x1.565134p-11f, -0x1.50b68ap-9f,
        0x1.66deeep-7f, -0x1.adcea8p-5f, 0x1.54b71p-2f},
      {0x1.ep+1f, 0x0p+0f, -0x1.13bd3p-13f, -0x1.4a00acp-14f, 0x1.80b6f2p-12f, -0x1.a69cfcp-10f,
        0x1.027a12p-7f, -0x1.619ba2p-5f, 0x1.3c5d0cp-2f},
    };
    return piecewise(rows, T(0.5), 2, x);
  } else {
    static constexpr T rows[12][15] = {
      {0x1.2p-1, 0x0p+0, 0x1.22ae66475608p+5, -0x1.86bc69fa9109ep+4, 0x1.d0d15fecf1c09p+3,
        -0x1.1edbdf2a72e8fp+3, 0x1.66fc8379f2892p+2, -0x1.c6bef8a59f567p+1, 0x1.24a6ba0c8ef0bp+1,
        -0x1.80be96e56dec8p+0, 0x1.04922a1d98c42p+0, -0x1.7180ec8b446cfp-1, 0x1.1bd803ceb78d8p-1,
        -0x1.021417305dba6p-1, 0x1.75659640c7518p-1},
      {0x1.6p-1, 0x0p+0, 0x1.798796e168bb4p+1, -0x1.4ea761dec342dp+1, 0x1.ebe0934d1d944p+0,
        -0x1.723df75b18b8cp+0, 0x1.1a893c7469306p+0, -0x1.b46e83460db25p-1, 0x1.56594c4494117p-1,
        -0x1.122dd413ea8f4p-1, 0x1.c449476ee764fp-2, -0x1.866d5df6edad7p-2, 0x1.6cf2257efd32ep-2,
        -0x1.92432b2c840efp-2, 0x1.58f53767cb43p-1},
      {0x1.ap-1, 0x0p+0, 0x1.3e1324a5a389ep+2, -0x1.a213fcf2bed0ep-2, 0x1.304c9ad648524p-2,
        -0x1.438665103358ep-2, 0x1.238ce26651b0cp-2, -0x1.09527197a4b6fp-2, 0x1.ead0c755370cp-3,
        -0x1.cf60eabcd62e8p-3, 0x1.c27655040978cp-3, -0x1.ca425a056c562p-3, 0x1.f88cd9b6ca092p-3,
        -0x1.465b7cded72f5p-2, 0x1.4255956f9953ep-1},
      {0x1.ep-1, 0x0p+0, -0x1.223cb1f69038cp+2, -0x1.57a01ebfdcb2fp-4, 0x1.22d8bfe87fc6ep-3,
        -0x1.5eeb716d3316cp-4, 0x1.6ad42c9b56ca3p-4, -0x1.7df05506a569dp-4, 0x1.96db251553efdp-4,
        -0x1.ba4f50ea30b32p-4, 0x1.ef1b5ac6b741p-4, -0x1.21f846c166ab7p-3, 0x1.6f64c2c769f21p-3,
        -0x1.10837103fb804p-2, 0x1.2fb55f60ad541p-1},
      {0x1.2p+0, 0x0p+0, 0x1.318df3fa81312p-7, -0x1.6dd87eee0c6d4p-7, 0x1.af2b113e1f6a9p-7,
        -0x1.097234f144d6ap-6, 0x1.49dc01dbcba8p-6, -0x1.9e75b47dfbd08p-6, 0x1.084e45c67b192p-5,
        -0x1.580598796d7f4p-5, 0x1.cd10434781444p-5, -0x1.4348c4d3d4d7p-4, 0x1.e9e50dcc1e6c4p-4,
        -0x1.b0711b5caafd3p-3, 0x1.18fa23339f753p-1},
      {0x1.6p+0, 0x0p+0, 0x1.0451ae0423139p-9, -0x1.35f9ac7f35005p-10, 0x1.b354b189d790ep-10,
        -0x1.52a730605773ep-9, 0x1.00a9d126b07dcp-8, -0x1.893584388502ap-8, 0x1.31d3ad002fd2bp-7,
        -0x1.e5856466612b9p-7, 0x1.8cdb39c114483p-6, -0x1.5357c893b26a4p-5, 0x1.3911f4252fcf9p-4,
        -0x1.4e6fc9adb1f53p-3, 0x1.013d8539b967ap-1},
      {0x1.ap+0, 0x0p+0, 0x1.33ff4c8f408a5p-11, -0x1.7ec790a7af0efp-13, 0x1.310f97ea7b122p-12,
        -0x1.250455d6b5715p-11, 0x1.06143bfc42b3ep-10, -0x1.d9b60e8db792fp-10, 0x1.b2ccfd1cb580bp-9,
        -0x1.9755f43e09c0dp-8, 0x1.88f37b7844dc3p-7, -0x1.8c66d24dc339ap-6, 0x1.aebb0c81e3a13p-5,
        -0x1.0d79494357498p-3, 0x1.dcfd339a88006p-2},
      {0x1.ep+0, 0x0p+0, 0x1.d87c0a79d6abdp-15, -0x1.32323c431a82fp-15, 0x1.2ca390ed3d069p-14,
        -0x1.3b3f6d0bdb9cfp-13, 0x1.44d14c6803dfdp-12, -0x1.527a8d431ebacp-11, 0x1.661dfd9f61005p-10,
        -0x1.82bef492b723ap-9, 0x1.ae0b9be3020f7p-8, -0x1.f3cb0407483a8p-7, 0x1.384caef1e4446p-5,
        -0x1.bf346f5de0ad4p-4, 0x1.be5346f51a23p-2},
      {0x1.2p+1, 0x0p+0, 0x1.0c3dfbe690b0bp-19, -0x1.4917d386c326dp-18, 0x1.81fb3eac7d3dap-17,
        -0x1.d80b229fd78b7p-16, 0x1.23993043ac1edp-14, -0x1.6c4bbf7f9969bp-13, 0x1.ce0fe529a84c7p-12,
        -0x1.2b1a503360d19p-10, 0x1.8e9b025adfaa9p-9, -0x1.1559634526773p-7, 0x1.9dff298b20cb7p-6,
        -0x1.5fc498795de8bp-4, 0x1.992dfc9539d9bp-2},
      {0x1.6p+1, 0x0p+0, 0x1.492b72ddc1e65p-24, -0x1.1387bb078256fp-21, 0x1.947b505d917c9p-20,
        -0x1.2a332e1b9266ap-18, 0x1.c1b503865fcb9p-17, -0x1.571558742dd89p-15, 0x1.09b5121347da5p-13,
        -0x1.a4057954ca442p-12, 0x1.558c905b1d8fep-10, -0x1.21a2b60f176aep-8, 0x1.06a6ddd8fb982p-6,
        -0x1.0d3a377b6e721p-4, 0x1.72c2097ce3928p-2},
      {0x1.ap+1, 0x0p+0, -0x1.6868a00b5d425p-25, -0x1.51c985e73fbc9p-24, 0x1.3087cd759134cp-22,
        -0x1.00490aeec8097p-20, 0x1.c866fcbb026a9p-19, -0x1.9b5a6ecd1563cp-17, 0x1.784487425396cp-15,
        -0x1.5f26c766d2eddp-13, 0x1.50f30d72987c1p-11, -0x1.50baf74adf081p-9, 0x1.66e19eabc0399p-7,
        -0x1.adcea6e1f2542p-5, 0x1.54b70fd4d44ecp-2},
      {0x1.ep+1, 0x0p+0, 0x1.60e9b357f6e32p-24, -0x1.10778c97c1a4fp-26, 0x1.92c4aeb2bf511p-25,
        -0x1.1267f3570757p-22, 0x1.1a3ee82ae09dcp-20, -0x1.24f6b0bd70f3p-18, 0x1.3505baadb5cf1p-16,
        -0x1.4c75cfd5a751ap-14, 0x1.6f843101cf61fp-12, -0x1.a697bbce7a6bdp-10, 0x1.027e5ea2e6794p-7,
        -0x1.619ba2ea4372bp-5, 0x1.3c5d0bbb36d3ap-2},
    };
    return piecewise(rows, T(0.5), 2, x);
  }
}
//: i0_near
// I0(r), of r^2
GENERIC T i0_near(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, 0x1.3531a6p-63f, 0x1.87bcccp-56f, 0x1.6537f4p-47f, 0x1.4f3a22p-39f, 0x1.032ccp-31f,
      0x1.233e52p-24f, 0x1.c71d32p-18f, 0x1.c71c6ap-12f, 0x1p-6f, 0x1p-2f, 0x1p+0f);
  } else {
    return horner(x, 0x1.1b711aa128216p-110, 0x1.11a22f288a815p-101, 0x1.f235d0700c068p-92,
      0x1.40b27ed9dad32p-82, 0x1.69e43346474d8p-73, 0x1.55ff8144842dfp-64, 0x1.0b31500bb73f3p-55,
      0x1.522a418fc644fp-47, 0x1.522a44199a6e5p-39, 0x1.02e85c07350b9p-31, 0x1.23456789be2abp-24,
      0x1.c71c71c71b4bp-18, 0x1.c71c71c71c7b9p-12, 0x1.ffffffffffffcp-7, 0x1p-2, 0x1p+0);
  }
}
//: i0_far
// I0(a) sqrt(a) / exp(a), of 16 / a - 1
GENERIC T i0_far(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, 0x1.ae921p-23f, 0x1.85822cp-22f, 0x1.61198cp-20f, 0x1.74db88p-17f, 0x1.1dd63p-13f,
      0x1.b8798ap-9f, 0x1.9bd428p-2f);
  } else {
    return horner(x, -0x1.884edbbc0c0dbp-35, -0x1.64517a30225fep-36, 0x1.88c36ad7baedbp-32,
      0x1.4fe91cee24b83p-33, -0x1.710b4634284f1p-30, -0x1.3a2d75baefa07p-31, 0x1.b78c19b584618p-29,
      0x1.a1cbc37669147p-30, -0x1.7a5ad51a6df9cp-28, -0x1.e1d63960ee8f4p-29, 0x1.e9b01abd6261ap-28,
      0x1.03806f1444f35p-27, -0x1.69c58f24d02edp-28, -0x1.ccb9c1328530fp-27, -0x1.d2ae40c5d82fap-28,
      0x1.0393ae69369e7p-27, 0x1.725969d2b6f2dp-26, 0x1.51ce72b15bd32p-25, 0x1.7d0de1292fed3p-24,
      0x1.3f49a7d2e451ap-22, 0x1.8e513bcb16373p-20, 0x1.75e5ee71951d5p-17, 0x1.1daa72b5cc39ap-13,
      0x1.b87969bb93b86p-9, 0x1.9bd428ad249a5p-2);
  }
}
//: j0_near
// J0(r), of r^2
GENERIC T j0_near(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, -0x1.c3d864p-12f, 0x1.fffc7ap-7f, -0x1.fffffep-3f, 0x1p+0f);
  } else {
    return horner(x, 0x1.01d3ed6115f01p-31, -0x1.2344ba709caa5p-24, 0x1.c71c71608b75dp-18,
      -0x1.c71c71c700234p-12, 0x1.fffffffffffa5p-7, -0x1p-2, 0x1p+0);
  }
}
//: y0_near
// (Y0(r) - (log(r) J0(r)) 2 / pi), of r^2
GENERIC T y0_near(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, 0x1.181d14p-11f, -0x1.0758eep-6f, 0x1.6bbcb4p-3f, -0x1.2e4d6ap-4f);
  } else {
    return horner(x, -0x1.a8356a8fb07cp-31, 0x1.bce8c69f2f061p-24, -0x1.3e997c5e3e949p-17,
      0x1.1a6206b9d042p-11, -0x1.075b1bbf428dp-6, 0x1.6bbcb4103429ep-3, -0x1.2e4d699cbd01fp-4);
  }
}
//: j0_pieces
// J0(x)
GENERIC T j0_pieces(T x) {
  if constexpr (IS_FLOAT) {
    static constexpr T rows[16][10] = {
      {0x1.2p-1f, 0x0p+0f, -0x1.1ebd7ep+1f, 0x1.16bc7cp+2f, 0x1.c0dfe4p-7f, -0x1.08d86cp-6f, 0x1.13485p-5f,
        -0x1.c47416p-3f, -0x1.14c23p-2f, 0x1.d84b3cp-1f},
      {0x1.6p-1f, 0x0p+0f, 0x1.f0c566p+0f, -0x1.2a45b4p+1f, -0x1.eec954p-7f, 0x1.d44102p-6f, 0x1.4995c4p-5f,
        -0x1.a8406ep-3f, -0x1.4b9bd4p-2f, 0x1.c54392p-1f},
      {0x1.ap-1f, 0x0p+0f, -0x1.1c77bap+2f, 0x1.238db2p+2f, 0x1.d6fd3cp-6f, -0x1.415a4cp-6f, 0x1.7a71f2p-5f,
        -0x1.86d352p-3f, -0x1.7e9a6cp-2f, 0x1.aeec54p-1f},
      {0x1.ep-1f, 0x0p+0f, -0x1.3ceadp+2f, 0x1.08de8ep+2f, 0x1.070e16p-5f, -0x1.27733cp-6f, 0x1.a70ecap-5f,
        -0x1.612d1ap-3f, -0x1.ad296cp-2f, 0x1.9587eep-1f},
      {0x1.2p+0f, 0x0p+0f, -0x1.8e712ap-8f, 0x1.24b6f8p-9f, -0x1.261044p-9f, 0x1.07cd7p-7f, 0x1.e031dp-5f,
        -0x1.219574p-3f, -0x1.e98e42p-2f, 0x1.6a5f6cp-1f},
      {0x1.6p+0f, 0x0p+0f, 0x1.7d5052p-4f, -0x1.02b494p-4f, -0x1.51bd88p-8f, 0x1.b358eep-8f, 0x1.0afcfp-4f,
        -0x1.84464cp-4f, -0x1.131d14p-1f, 0x1.292332p-1f},
      {0x1.ap+0f, 0x0p+0f, -0x1.c11e2ap-6f, 0x1.28112p-7f, -0x1.08fc44p-9f, 0x1.46564cp-10f, 0x1.18111ap-4f,
        -0x1.6c69dap-5f, -0x1.24fdbcp-1f, 0x1.c3b63ap-2f},
      {0x1.ep+0f, 0x0p+0f, -0x1.27441ap-4f, 0x1.71f728p-7f, -0x1.680638p-11f, -0x1.2badcep-9f, 0x1.170158p-4f,
        0x1.c5f7aap-8f, -0x1.29cb86p-1f, 0x1.2f7768p-2f},
      {0x1.33d152p+1f, 0x1.d2e368p-24f, -0x1.fe0798p-12f, -0x1.bb0042p-13f, -0x1.2ed078p-9f, -0x1.1b9c58p-7f,
        0x1.cfb4d2p-5f, 0x1.ba1dfcp-4f, -0x1.09cdb4p-1f, 0x0p+0f},
      {0x1.33d152p+1f, 0x1.d2e368p-24f, 0x1.571754p-17f, 0x1.524d1ep-12f, -0x1.258f4ap-9f, -0x1.1b160ep-7f,
        0x1.cfa60ap-5f, 0x1.ba1e64p-4f, -0x1.09cdb4p-1f, 0x0p+0f},
      {0x1.ap+1f, 0x0p+0f, -0x1.ce6aecp-13f, 0x1.e4d20ep-13f, -0x1.6d9f54p-12f, -0x1.d5abf8p-7f,
        0x1.fc4fcap-7f, 0x1.a0b4fp-3f, -0x1.edd028p-3f, -0x1.54bcap-2f},
      {0x1.ep+1f, 0x0p+0f, -0x1.354e2p-14f, 0x1.947168p-13f, 0x1.c0e002p-11f, -0x1.c17ac8p-7f,
        -0x1.acee12p-7f, 0x1.a41cbep-3f, -0x1.1036fep-5f, -0x1.9b0a3p-2f},
      {0x1.6148f6p+2f, -0x1.34f46ep-24f, -0x1.a66416p-15f, -0x1.5e3adap-13f, 0x1.2bc4eep-9f, 0x1.31f924p-8f,
        -0x1.b1e14ap-5f, -0x1.f8d482p-6f, 0x1.5c6eacp-2f, 0x0p+0f},
      {0x1.6148f6p+2f, -0x1.34f46ep-24f, -0x1.5aa0d8p-15f, -0x1.6bbc4cp-13f, 0x1.279778p-9f, 0x1.2f7b94p-8f,
        -0x1.b21472p-5f, -0x1.f8f724p-6f, 0x1.5c6e6p-2f, 0x0p+0f},
      {0x1.6148f6p+2f, -0x1.34f46ep-24f, -0x1.9f4602p-17f, -0x1.29774cp-12f, 0x1.3f1b8cp-9f, 0x1.2499a6p-8f,
        -0x1.b1571ep-5f, -0x1.f96694p-6f, 0x1.5c6f3ap-2f, 0x0p+0f},
      {0x1.14eb56p+3f, 0x1.999bdap-22f, 0x1.50ab92p-15f, 0x1.245cfap-14f, -0x1.1bc564p-9f, -0x1.5a272p-9f,
        0x1.67f788p-5f, 0x1.006726p-6f, -0x1.15f8fep-2f, 0x0p+0f},
    };
    return piecewise(rows, T(0.5), 2, x);
  } else {
    static constexpr T rows[16][16] = {
      {0x1.2p-1, 0x0p+0, -0x1.3bc01f8cd65bbp-2, -0x1.a7cddbf67cf1dp-3, 0x1.17d392ec426b8p-8,
        0x1.58594f13b899fp-9, -0x1.8b8ef268b33a6p-16, -0x1.d5140b587bb73p-18, 0x1.e918da69e0f86p-16,
        -0x1.898f6aad083a9p-12, -0x1.6e882579d001cp-10, 0x1.be0ae827ab237p-7, 0x1.13848c370957ap-5,
        -0x1.c49294c810c18p-3, -0x1.14c230e1fadf4p-2, 0x1.d84b3cf403e4bp-1},
      {0x1.6p-1, 0x0p+0, 0x1.d65f7b70584e2p+0, -0x1.11b7235aff80bp+1, -0x1.81e3708fa0159p-6,
        0x1.bccccf6983ab7p-6, 0x1.e6ddb8f0d8f1ap-14, -0x1.0ab4bd5f63166p-13, 0x1.20d8fe39acccep-15,
        -0x1.6bf669ae910afp-12, -0x1.b5a9e0894838fp-10, 0x1.9e97ca40619b5p-7, 0x1.495d89fa18bf9p-5,
        -0x1.a8301e813302cp-3, -0x1.4b9bd313bf106p-2, 0x1.c543917d824ffp-1},
      {0x1.ap-1, 0x0p+0, -0x1.d9b13629417e9p+0, 0x1.3012e6597f273p+1, 0x1.7d61dabeaa60ap-6,
        -0x1.ee21294052e46p-6, -0x1.d8db54a5bf20cp-14, 0x1.3f0afe8f40e8p-13, 0x1.506b5d4159cefp-15,
        -0x1.4a68231209015p-12, -0x1.f6d4c380d7106p-10, 0x1.79d0254ccb9fp-7, 0x1.7af19d5271c33p-5,
        -0x1.86f33636f6fecp-3, -0x1.7e9a6e11edb4cp-2, 0x1.aeec54ff20a04p-1},
      {0x1.ep-1, 0x0p+0, 0x1.1d13f46ecc031p+1, -0x1.6ea882eb081ffp+0, -0x1.d8e9266a2de98p-6,
        0x1.29e91aaa98b49p-6, 0x1.2ea3a2c9b46c6p-13, -0x1.6276170109d94p-14, 0x1.71adf274d851bp-15,
        -0x1.231f8c613d791p-12, -0x1.189364731505cp-9, 0x1.5034375ea1f47p-7, 0x1.a79e0a39462dcp-5,
        -0x1.614a12c6650c8p-3, -0x1.ad296e588f74p-2, 0x1.9587eee7c3cfp-1},
      {0x1.2p+0, 0x0p+0, 0x1.1ebc59554796ep-11, -0x1.a11e4a4f74abbp-12, -0x1.d28743fa93ac7p-16,
        0x1.525e3b0da194p-16, -0x1.55ca368126485p-24, 0x1.8310776f95d22p-19, 0x1.a43d805da38abp-15,
        -0x1.c43e4a61079acp-13, -0x1.3d0d460095df8p-9, 0x1.09fd8261223acp-7, 0x1.e034ea5702799p-5,
        -0x1.2195b9a49005dp-3, -0x1.e98e423a36ba4p-2, 0x1.6a5f6c08995e5p-1},
      {0x1.6p+0, 0x0p+0, 0x1.04638b58bc6a9p-9, -0x1.2c5968b2b5c42p-10, -0x1.a570b2f7be2dbp-14,
        0x1.e7d91db3a398cp-15, 0x1.53e25eb3a3c19p-20, 0x1.6368a1725e7d1p-21, 0x1.cee8e33295df7p-15,
        -0x1.0217321dc6e68p-13, -0x1.5e7f1af84d9ecp-9, 0x1.426c3fcca0b94p-8, 0x1.0ae9946decc8ep-4,
        -0x1.843830515548fp-4, -0x1.131d12edf35f3p-1, 0x1.2923311e7b196p-1},
      {0x1.ap+0, 0x0p+0, 0x1.0e932b4385e43p-10, -0x1.60f3e5eb3d626p-12, -0x1.bc7f371466acep-15,
        0x1.1ea18adc6ca6fp-16, 0x1.6ed20b867f59p-22, -0x1.e11e26669fa0ap-24, 0x1.dffdaf48b5d16p-15,
        -0x1.96a3a10061d74p-16, -0x1.6d096603e6e07p-9, 0x1.873904132377ap-10, 0x1.181788db86365p-4,
        -0x1.6c6de6e703981p-5, -0x1.24fdbc6d9f414p-1, 0x1.c3b63a40ac889p-2},
      {0x1.ep+0, 0x0p+0, 0x1.c6380678cb57fp-10, -0x1.246df3b42ec0cp-11, -0x1.6b59fe1c6da05p-14,
        0x1.dae6bc15f0ed3p-16, 0x1.02dba06f4d93fp-20, -0x1.00d0b5b5a3487p-19, 0x1.d654d705c4ae9p-15,
        0x1.3c253aed0e88fp-14, -0x1.67fa448808fc9p-9, -0x1.03908449d306dp-9, 0x1.17138025bb9e2p-4,
        0x1.c5cfabb51e41ep-8, -0x1.29cb87526959fp-1, 0x1.2f77684f94a1bp-2},
      {0x1.33d152e971b4p+1, -0x1.0f539d7da258ep-53, -0x1.28eae9033e3c8p-25, -0x1.9068e1825e404p-24,
        -0x1.9ec9b8a6d59c3p-24, -0x1.aaec3d05e06b9p-27, -0x1.2648bd6625945p-21, -0x1.23593e0c4d622p-18,
        0x1.6ed3b52a65c58p-15, 0x1.15382ee9cc3dap-12, -0x1.1f992587b2462p-9, -0x1.1bb1cbe1bec4ap-7,
        0x1.cfae864367d1cp-5, 0x1.ba1deea02949cp-4, -0x1.09cdb3655128p-1, 0x0p+0},
      {0x1.33d152e971b4p+1, -0x1.0f539d7da258ep-53, 0x1.6582fa8461b42p-34, -0x1.9ab0346fd830bp-31,
        0x1.602cf016fddb4p-28, 0x1.7867b26e14a58p-25, -0x1.1c761602fdc5cp-21, -0x1.23320277e6dcdp-18,
        0x1.6ed3f90ebd866p-15, 0x1.153829a15cef4p-12, -0x1.1f99258570b65p-9, -0x1.1bb1cbe1fcd4fp-7,
        0x1.cfae86436a98cp-5, 0x1.ba1deea0293eep-4, -0x1.09cdb3655128p-1, 0x0p+0},
      {0x1.ap+1, 0x0p+0, -0x1.a1d2cd1ea13d6p-23, -0x1.386d5e6cbc8e8p-23, 0x1.5302e4e2a847p-25,
        0x1.9c968ef816fa7p-24, -0x1.30bdb8d82bf17p-25, -0x1.baf47a60c5c93p-18, 0x1.346aa5a70c679p-18,
        0x1.b31830efa4c66p-12, -0x1.86f81d9dc7884p-12, -0x1.d65437cb36c5ap-7, 0x1.fc55e95f1423p-7,
        0x1.a0b54421053d8p-3, -0x1.edd028b393815p-3, -0x1.54bca0542983fp-2},
      {0x1.ep+1, 0x0p+0, 0x1.535e4676d2a89p-26, 0x1.94d8a1b6f7bb6p-24, -0x1.c697ef2a0d38ap-28,
        0x1.5be93c6c21eep-25, 0x1.374b6367e0a6fp-22, -0x1.93015c2bd6169p-18, -0x1.61fc79e0b49cp-16,
        0x1.94155cc5ae5d2p-12, 0x1.bdbb208a036b1p-11, -0x1.c22b820e59a75p-7, -0x1.acec62eefe4ecp-7,
        0x1.a41d16b7199a5p-3, -0x1.1036fef8f05b7p-5, -0x1.9b0a3059780fep-2},
      {0x1.6148f5b2c2e45p+2, 0x1.75054cd60a517p-54, 0x1.1cdb1eedf8a39p-35, 0x1.1ec8e715544e2p-32,
        -0x1.4510c9221287fp-28, -0x1.2f50bc9542375p-25, 0x1.32aac11b9fee4p-21, 0x1.ad617ca11050ep-19,
        -0x1.8640c07539edep-15, -0x1.6f6466b4acebep-13, 0x1.27e31d78c7fdfp-9, 0x1.2f7ffe1803b4fp-8,
        -0x1.b2150cb7fa428p-5, -0x1.f8f72e7bb52aap-6, 0x1.5c6e60a0962d1p-2, 0x0p+0},
      {0x1.6148f5b2c2e45p+2, 0x1.75054cd60a517p-54, 0x1.6b645ce5838bdp-35, 0x1.1db6f03e20c09p-32,
        -0x1.429d9ed233ba6p-28, -0x1.2da52524e81c6p-25, 0x1.32e7563e3f317p-21, 0x1.ad77d904bffe7p-19,
        -0x1.863f4865d096ap-15, -0x1.6f641f4250876p-13, 0x1.27e31fe9bfdccp-9, 0x1.2f7ffe9025a9dp-8,
        -0x1.b2150cb41e978p-5, -0x1.f8f72e7a848e3p-6, 0x1.5c6e60a097823p-2, 0x0p+0},
      {0x1.6148f5b2c2e45p+2, 0x1.75054cd60a517p-54, 0x1.2c6c586cbeeeap-39, 0x1.cc54d5b8ff568p-32,
        -0x1.69a9bcb194faep-28, -0x1.219fa44adc481p-25, 0x1.319ec4475e72fp-21, 0x1.adddf2aa77a42p-19,
        -0x1.864527c58355ep-15, -0x1.6f631f58ead9cp-13, 0x1.27e317f53c044p-9, 0x1.2f7ffff7c304ap-8,
        -0x1.b2150cbecb909p-5, -0x1.f8f72e77762dbp-6, 0x1.5c6e60a09452ap-2, 0x0p+0},
      {0x1.14eb56cccdecap+3, -0x1.51970714c7c25p-52, -0x1.f174b374b2f39p-36, -0x1.75d57f4b82435p-33,
        0x1.56600ba01fd7ep-28, 0x1.dd303d2c87004p-26, -0x1.2fe7a1daa041dp-21, -0x1.32be83c97985ep-19,
        0x1.78081a33e6749p-15, 0x1.d7992502d047ap-14, -0x1.0e0d50c86a309p-9, -0x1.48e62f3d5527dp-9,
        0x1.68b9850c4ba14p-5, 0x1.00f7fcfcde9d9p-6, -0x1.15f7977a686d6p-2, 0x0p+0},
    };
    return piecewise(rows, T(0.5), 2, x);
  }
}
//: y0_pieces
// Y0(x)
GENERIC T y0_pieces(T x) {
  if constexpr (IS_FLOAT) {
    static constexpr T rows[16][10] = {
      {0x1.2p-1f, 0x0p+0f, -0x1.16335ap+2f, -0x1.8354c4p+0f, 0x1.26129ap+1f, -0x1.8f3d1p+0f, 0x1.132f32p+0f,
        -0x1.014954p+0f, 0x1.54dfd4p+0f, -0x1.6da73p-2f},
      {0x1.6p-1f, 0x0p+0f, -0x1.33017ap+1f, -0x1.e5feb8p-2f, 0x1.ae10a6p-1f, -0x1.5e7058p-1f, 0x1.1ba646p-1f,
        -0x1.6cfabp-1f, 0x1.1eeddap+0f, -0x1.a2f2e2p-3f},
      {0x1.c982ecp-1f, -0x1.cafa06p-27f, 0x1.e2b51ap-2f, -0x1.b3f358p-4f, 0x1.e24484p-3f, -0x1.cc146ap-3f,
        0x1.c3d6p-3f, -0x1.f7e31cp-2f, 0x1.c24372p-1f, 0x0p+0f},
      {0x1.c982ecp-1f, -0x1.cafa06p-27f, 0x1.366efcp-3f, -0x1.2875cap-3f, 0x1.a1c37cp-3f, -0x1.cc6b46p-3f,
        0x1.c39d26p-3f, -0x1.f7e396p-2f, 0x1.c24372p-1f, 0x0p+0f},
      {0x1.c982ecp-1f, -0x1.cafa06p-27f, 0x1.8d317ep-5f, -0x1.0b88cp-3f, 0x1.90abd8p-3f, -0x1.c5c3c4p-3f,
        0x1.c29806p-3f, -0x1.f7da76p-2f, 0x1.c24352p-1f, 0x0p+0f},
      {0x1.6p+0f, 0x0p+0f, 0x1.8fefc8p-4f, 0x1.29e876p-6f, 0x1.7598dcp-6f, -0x1.b2baf2p-6f, 0x1.6ac178p-5f,
        -0x1.5f87e6p-2f, 0x1.fc23d6p-2f, 0x1.4d8526p-2f},
      {0x1.ap+0f, 0x0p+0f, 0x1.01762cp-7f, 0x1.c0effap-9f, 0x1.5618aep-7f, -0x1.47d62ep-8f, 0x1.f50706p-6f,
        -0x1.441ceep-2f, 0x1.53a7b4p-2f, 0x1.b7362ap-2f},
      {0x1.ep+0f, 0x0p+0f, 0x1.0b6d6ep-7f, 0x1.ebbc68p-8f, 0x1.1b1914p-8f, 0x1.feea1cp-9f, 0x1.fa8a32p-6f,
        -0x1.2d104cp-2f, 0x1.6eb0bap-3f, 0x1.f85902p-2f},
      {0x1.2p+1f, 0x0p+0f, 0x1.6ad5ap-12f, -0x1.7c9eaep-10f, 0x1.3303bp-11f, 0x1.1508aep-7f, 0x1.520ae6p-5f,
        -0x1.04162cp-2f, -0x1.bd83c2p-6f, 0x1.0a45eep-1f},
      {0x1.6p+1f, 0x0p+0f, 0x1.8c36b6p-11f, -0x1.e934fp-11f, -0x1.af687ep-10f, 0x1.bfdd9p-8f, 0x1.d5d622p-5f,
        -0x1.6fd248p-3f, -0x1.f7d8d2p-3f, 0x1.cb6d32p-2f},
      {0x1.fa9534p+1f, 0x1.b30ad4p-24f, 0x1.32aad4p-14f, 0x1.fa7488p-13f, -0x1.172e3ep-9f, -0x1.beaccap-8f,
        0x1.df8ce2p-5f, 0x1.a0a3a2p-5f, -0x1.9c341p-2f, 0x0p+0f},
      {0x1.fa9534p+1f, 0x1.b30ad4p-24f, 0x1.6994b2p-12f, 0x1.37d03cp-11f, -0x1.03a25ep-9f, -0x1.be1a7p-8f,
        0x1.df75a4p-5f, 0x1.a09c94p-5f, -0x1.9c3426p-2f, 0x0p+0f},
      {0x1.fa9534p+1f, 0x1.b30ad4p-24f, 0x1.ebcfd2p-16f, 0x1.e27e16p-13f, -0x1.21dda8p-9f, -0x1.c04dc6p-8f,
        0x1.df67c8p-5f, 0x1.a09d22p-5f, -0x1.9c3426p-2f, 0x0p+0f},
      {0x1.6p+2f, 0x0p+0f, -0x1.7d06f2p-16f, 0x1.640d16p-12f, 0x1.0147d2p-10f, -0x1.96c984p-7f,
        -0x1.ca43b4p-7f, 0x1.57343p-3f, 0x1.854144p-6f, -0x1.5ba0ccp-2f},
      {0x1.c581dcp+2f, 0x1.39c84p-24f, -0x1.a9fc74p-15f, -0x1.303f8cp-13f, 0x1.1ce7a6p-9f, 0x1.b2da0ap-9f,
        -0x1.896a04p-5f, -0x1.5aef6cp-6f, 0x1.334ccap-2f, 0x0p+0f},
      {0x1.c581dcp+2f, 0x1.39c84p-24f, -0x1.2732ap-15f, -0x1.4202fep-13f, 0x1.1e1c6p-9f, 0x1.b2bd8ep-9f,
        -0x1.8969ap-5f, -0x1.5aef54p-6f, 0x1.334ccap-2f, 0x0p+0f},
    };
    return piecewise(rows, T(0.5), 2, x);
  } else {
    static constexpr T rows[16][16] = {
      {0x1.2p-1, 0x0p+0, 0x1.2b2274398f68ap+6, -0x1.aa481ed12fe4p+5, 0x1.048629700741cp+5,
        -0x1.40a19ab55f974p+4, 0x1.90581e5e3172ap+3, -0x1.fa4047efaa114p+2, 0x1.44f8e15fb79a6p+2,
        -0x1.a97f39b7cda42p+1, 0x1.1e294a5bb6669p+1, -0x1.8c024b43912a7p+0, 0x1.13366c90c232dp+0,
        -0x1.014af25dc7442p+0, 0x1.54dfd34c830f6p+0, -0x1.6da72f31dca44p-2},
      {0x1.6p-1, 0x0p+0, 0x1.6e9dd6363d455p-1, -0x1.1305eac323c64p+2, 0x1.d0e975c7783d1p+1,
        -0x1.5926458459ep+1, 0x1.06b9bbefa2b18p+1, -0x1.95e8c2cd15d37p+0, 0x1.3e3d5be06301ep+0,
        -0x1.fccefe22cf71fp-1, 0x1.a201bb94d002ep-1, -0x1.5c9a23ce269dap-1, 0x1.1baba8b297543p-1,
        -0x1.6cfb9aba1d63ep-1, 0x1.1eedd9c1f2bd8p+0, -0x1.a2f2e18b92a4fp-3},
      {0x1.c982eb8d417eap-1, 0x1.ea9d270347f83p-56, 0x1.5a701def6ac1dp-1, 0x1.03e2159b013f3p-4,
        0x1.2052d363df897p-2, -0x1.6de9d103d9d12p-3, 0x1.90952ae66603p-3, -0x1.8cc5fd19b82f8p-3,
        0x1.942c6bffde05cp-3, -0x1.a39646859b303p-3, 0x1.c0680bd69d8fap-3, -0x1.cf18e68fa5964p-3,
        0x1.c3b1338b483e2p-3, -0x1.f7e38a46d6adep-2, 0x1.c24371844b88dp-1, 0x0p+0},
      {0x1.c982eb8d417eap-1, 0x1.ea9d270347f83p-56, -0x1.3d86a79ac09f3p+0, 0x1.212dc28b282d5p-1,
        0x1.7ded5920b793ap-6, -0x1.63387da7f2c73p-3, 0x1.88f2e33cf3b8fp-3, -0x1.8d19714dcf4a2p-3,
        0x1.942481ad9edd7p-3, -0x1.a396ac7e12f18p-3, 0x1.c0680888bd962p-3, -0x1.cf18e6a493678p-3,
        0x1.c3b1338af1eb9p-3, -0x1.f7e38a46d71p-2, 0x1.c24371844b88ap-1, 0x0p+0},
      {0x1.c982eb8d417eap-1, 0x1.ea9d270347f83p-56, 0x1.ba0b59fd791e9p-7, -0x1.b956cda76dd2fp-5,
        0x1.bddd708aa77c6p-4, -0x1.3b397262b2e48p-3, 0x1.6eaa37989ad79p-3, -0x1.856e8134cdfd4p-3,
        0x1.92954166397f2p-3, -0x1.a35a7bb7d9bcp-3, 0x1.c06158d95cec6p-3, -0x1.cf185ec2da8fep-3,
        0x1.c3b12c4295c4fp-3, -0x1.f7e38a28a80d7p-2, 0x1.c24371841283cp-1, 0x0p+0},
      {0x1.6p+0, 0x0p+0, 0x1.68e09462eb324p-9, -0x1.360f966970781p-11, 0x1.a9bb823a1e6e7p-10,
        -0x1.58e3d517f044fp-9, 0x1.03bfcaf6b974p-8, -0x1.8f1403fab7bap-8, 0x1.36fca33473a18p-7,
        -0x1.fb11567fe1977p-7, 0x1.9c665e98d1505p-6, -0x1.a398f16ed4c6p-6, 0x1.6a9bdc2c03532p-5,
        -0x1.5f89cacf807bp-2, 0x1.fc23d82d1ea15p-2, 0x1.4d8526f28d2a7p-2},
      {0x1.ap+0, 0x0p+0, -0x1.3948501cb596p-11, -0x1.4e54cb2fe0954p-11, 0x1.431b914c4f693p-12,
        -0x1.e53c6b739dd19p-12, 0x1.ca9c3954c2d0cp-11, -0x1.9eff816a4a18ep-10, 0x1.7e939f9bf311p-9,
        -0x1.81355ccf5570dp-8, 0x1.599ba973aec4bp-7, -0x1.371ca71c64b83p-8, 0x1.f505223bf246dp-6,
        -0x1.441d73e1b371p-2, 0x1.53a7b3f0dfb71p-2, 0x1.b7362a42dd8ffp-2},
      {0x1.ep+0, 0x0p+0, -0x1.f05ed3cbc8d23p-13, -0x1.d18c35808d207p-12, 0x1.212cd6862c07cp-14,
        -0x1.8d59e65cc0515p-14, 0x1.f60a40abb0c0cp-13, -0x1.039ca9d032764p-11, 0x1.18cf86b5a220cp-10,
        -0x1.6125c549070bap-9, 0x1.27b7dd0f45cf6p-8, 0x1.11beb013b31bfp-8, 0x1.fa83f4a7c66e2p-6,
        -0x1.2d10de4287019p-2, 0x1.6eb0ba613b15dp-3, 0x1.f8590248fe8f5p-2},
      {0x1.2p+1, 0x0p+0, 0x1.60988ab67636ep-20, -0x1.a514d5008bbacp-19, 0x1.f962b773d5832p-18,
        -0x1.37c30cc73a00dp-16, 0x1.7dfb9070b296cp-15, -0x1.c9dada260614bp-14, 0x1.4f2f7575f7042p-12,
        -0x1.22e54448124bap-10, 0x1.343d4a65b95c3p-11, 0x1.13d6eb8cf57afp-7, 0x1.520ac57750d4ep-5,
        -0x1.0415e059d3b86p-2, -0x1.bd83c1ac86ccp-6, 0x1.0a45edb51cae8p-1},
      {0x1.6p+1, 0x0p+0, 0x1.eda5f36230deep-23, -0x1.c1a38c391604fp-22, 0x1.ab3e692ea8e75p-21,
        -0x1.49d32e56a3f3cp-19, 0x1.c865a3d4cddd1p-18, -0x1.410005a819ad4p-16, 0x1.eb7d64bc7d596p-14,
        -0x1.d1961afbac4c2p-12, -0x1.9cc7d8fc7689bp-10, 0x1.bc5ebc1a199ep-8, 0x1.d5d153ec80dap-5,
        -0x1.6fd168815cb8ep-3, -0x1.f7d8cf6d01b7ep-3, 0x1.cb6d3120d1805p-2},
      {0x1.fa9534d98569cp+1, -0x1.f06ae7804384ep-54, 0x1.2ef9ea333ffc5p-27, 0x1.79992492c289dp-25,
        0x1.5ee73dd92017p-23, 0x1.13de799d72a26p-22, 0x1.554ea81fba28p-24, -0x1.302e96bc71387p-18,
        0x1.ad5430b186061p-15, 0x1.99cb38fbb7f5ap-13, -0x1.1e30fae7835e9p-9, -0x1.c116bff13ee6dp-8,
        0x1.df6d5b2f2ac34p-5, 0x1.a09c92b9a8f38p-5, -0x1.9c342569ce319p-2, 0x0p+0},
      {0x1.fa9534d98569cp+1, -0x1.f06ae7804384ep-54, 0x1.7f77563b8fe1ep-26, 0x1.c5884a90dd15ap-25,
        0x1.673ccf8aad95fp-24, 0x1.5b74fd5cc7adcp-26, -0x1.28ee06a76bd2p-22, -0x1.48190c8f9514bp-18,
        0x1.ab2d97a6401cp-15, 0x1.99827e83b2bb5p-13, -0x1.1e32bc4b3eccdp-9, -0x1.c116fdc5ba9c1p-8,
        0x1.df6d59bf50a18p-5, 0x1.a09c9290367f2p-5, -0x1.9c34256a12a0cp-2, 0x0p+0},
      {0x1.fa9534d98569cp+1, -0x1.f06ae7804384ep-54, 0x1.5da2e2ee7634cp-33, -0x1.39945023b568fp-29,
        0x1.2086c67af3c37p-26, -0x1.4fbbd18fb2ff2p-26, -0x1.3d09107d33fd2p-22, -0x1.4852c34168317p-18,
        0x1.ab2b505e5c63ap-15, 0x1.9982847189418p-13, -0x1.1e32bc78e5aafp-9, -0x1.c116fdc30eeb5p-8,
        0x1.df6d59bf4af5ep-5, 0x1.a09c929036bbp-5, -0x1.9c34256a12a0ep-2, 0x0p+0},
      {0x1.6p+2, 0x0p+0, 0x1.c0d61aacf30cp-36, -0x1.c2eb5fc10bc11p-32, -0x1.72b9ef51a391fp-29,
        0x1.c47f0f0ac7667p-25, 0x1.7e3700b5b0a95p-22, -0x1.7766ddb2ca735p-18, -0x1.953c0cb21cea4p-16,
        0x1.6ee43f90611c7p-12, 0x1.01700cdc1bfecp-10, -0x1.96e938a0361aep-7, -0x1.ca4458e622399p-7,
        0x1.57346c222937p-3, 0x1.854146d501fdep-6, -0x1.5ba0ccf037ce6p-2},
      {0x1.c581dc4e72103p+2, -0x1.9774a495f56cfp-54, 0x1.2e7a381e117bbp-35, 0x1.0f9ac3fae2134p-32,
        -0x1.4217ffba775d7p-28, -0x1.09d4dbf4a5199p-25, 0x1.34af2427de5f1p-21, 0x1.6a92eb08ce68ep-19,
        -0x1.8177df2f2494ep-15, -0x1.26dd7164a66ffp-13, 0x1.1d35e861c61c7p-9, 0x1.b2f14a95a2004p-9,
        -0x1.8969c64cbec12p-5, -0x1.5aef611fc4c5fp-6, 0x1.334cca0697a5bp-2, 0x0p+0},
      {0x1.c581dc4e72103p+2, -0x1.9774a495f56cfp-54, 0x1.42420de9babdep-35, 0x1.60496b97c60c7p-33,
        -0x1.378ed81c892a7p-28, -0x1.0c5892380cd7bp-25, 0x1.34c7e11466697p-21, 0x1.6a8e47d36c9bfp-19,
        -0x1.8177d0f50dc0cp-15, -0x1.26dd72c844bd9p-13, 0x1.1d35e860b3c85p-9, 0x1.b2f14a95715cp-9,
        -0x1.8969c64cbf894p-5, -0x1.5aef611fc4d63p-6, 0x1.334cca0697a5bp-2, 0x0p+0},
    };
    return piecewise(rows, T(0.5), 2, x);
  }
}
//: modulus0
// sqrt(a) |J0(a) + i Y0(a)|, of 1 / a^2
GENERIC T modulus0(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, -0x1.897adap-2f, 0x1.54eafp-4f, -0x1.989844p-5f, 0x1.988454p-1f);
  } else {
    return horner(x, 0x1.39d2c1ecb401p+39, -0x1.1b0ffd0097bd3p+36, 0x1.de799af756fc5p+31,
      -0x1.04338274c0dd4p+27, 0x1.b4537efdcf4f4p+21, -0x1.51547cf2e4e14p+16, 0x1.255b20c8a7c4cp+11,
      -0x1.550203ac8a9c8p+6, 0x1.2aaa175a8388fp+2, -0x1.bb863cbead2a7p-2, 0x1.524d950de79a9p-4,
      -0x1.9884533d4d81p-5, 0x1.9884533d43651p-1);
  }
}
//: phase0
// a (arg(J0(a) + i Y0(a)) - a + 1 pi / 4), of 1 / a^2
GENERIC T phase0(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, 0x1.184e4p+0f, -0x1.a210a6p-3f, 0x1.0a943ep-4f, -0x1.fffffap-4f);
  } else {
    return horner(x, -0x1.ecf70d3a54234p+41, 0x1.dbad562784b84p+38, -0x1.af3bc9c97f198p+34,
      0x1.f4c120277cba1p+29, -0x1.b6b64fc8db00ap+24, 0x1.50e7b22fc88cdp+19, -0x1.0d489c181dab3p+14,
      0x1.0ac6ce9348b21p+9, -0x1.7785c6eaa6cdp+4, 0x1.a357ca42f0885p+0, -0x1.ad3332506b35dp-3,
      0x1.0aaaaaaa7aeecp-4, -0x1.fffffffffffe8p-4);
  }
}
//: i1_near
// I1(r) / r, of r^2
GENERIC T i1_near(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, 0x1.8f8ffcp-59f, 0x1.a12cb8p-52f, 0x1.697ea6p-43f, 0x1.2484d6p-35f, 0x1.84ede8p-28f,
      0x1.6c0916p-21f, 0x1.c71dbap-15f, 0x1.55554ap-9f, 0x1p-4f, 0x1p-1f);
  } else {
    return horner(x, 0x1.0ca76e7865258p-105, 0x1.da62c532fc7fap-97, 0x1.958ce9d12ccbp-87,
      0x1.e0e5d39b4eab1p-78, 0x1.f19e92c8fe859p-69, 0x1.ab7ef898d374cp-60, 0x1.2c97803a2e3f4p-51,
      0x1.522a410fbdbcep-43, 0x1.27e4fb9d6ded8p-35, 0x1.845c8a0a4e161p-28, 0x1.6c16c16c337d6p-21,
      0x1.c71c71c71b003p-15, 0x1.55555555555e8p-9, 0x1.ffffffffffffbp-5, 0x1p-1);
  }
}
//: i1_far
// I1(a) sqrt(a) / exp(a), of 16 / a - 1
GENERIC T i1_far(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, -0x1.89b0f2p-24f, -0x1.c36f5p-22f, -0x1.f8b5e6p-20f, -0x1.f77a58p-17f, -0x1.cbb75ap-13f,
      -0x1.3f796ap-7f, 0x1.8ebe78p-2f);
  } else {
    return horner(x, 0x1.25e9648072f78p-34, 0x1.4652da9208ad6p-36, -0x1.12983f4629cfbp-31,
      -0x1.3491b87efb292p-33, 0x1.e106b71f14652p-30, 0x1.236caea120451p-31, -0x1.0be65c4367fe3p-28,
      -0x1.8bb1da7b31fc6p-30, 0x1.b4473ed1d41a1p-28, 0x1.d700cb6ad2c74p-29, -0x1.118660c206b9dp-27,
      -0x1.069b6cdd580adp-27, 0x1.9cdb004b5272bp-28, 0x1.e2383a6760b69p-27, 0x1.ce135f49b9ffdp-28,
      -0x1.2193e532f91bdp-27, -0x1.91865a5023f8ap-26, -0x1.727a0b0d47dbfp-25, -0x1.ad8d9e6ea4882p-24,
      -0x1.76137f8bdf5cp-22, -0x1.ec8e1019eda99p-20, -0x1.f89c23060e946p-17, -0x1.cbc54df1eeaa9p-13,
      -0x1.3f796198ee62dp-7, 0x1.8ebe783a8403p-2);
  }
}
//: j1_near
// J1(r) / r, of r^2
GENERIC T j1_near(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, -0x1.c3ee2ep-15f, 0x1.555312p-9f, -0x1.fffffep-5f, 0x1p-1f);
  } else {
    return horner(x, -0x1.82a7cc3d13fcap-28, 0x1.6c15d10570e33p-21, -0x1.c71c714eba72ap-15,
      0x1.555555553af15p-9, -0x1.fffffffffff87p-5, 0x1p-1);
  }
}
//: y1_near
// (Y1(r) - (log(r) J1(r) - 1 / r) 2 / pi) / r, of r^2
GENERIC T y1_near(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, 0x1.37cca6p-14f, -0x1.8387fap-9f, 0x1.bd39d2p-5f, -0x1.918662p-3f);
  } else {
    return horner(x, -0x1.9940af7330d5fp-35, 0x1.329f4812d27a1p-27, -0x1.0a77dedde128bp-20,
      0x1.2c7dbfe27bd0ep-14, -0x1.835b97893c74bp-9, 0x1.bd3975c75b42bp-5, -0x1.91866143cbc8ap-3);
  }
}
//: j1_pieces
// J1(x)
GENERIC T j1_pieces(T x) {
  if constexpr (IS_FLOAT) {
    static constexpr T rows[16][10] = {
      {0x1.2p-1f, 0x0p+0f, 0x1.9cb318p+2f, 0x1.029702p+1f, -0x1.55f266p-5f, -0x1.bebecap-8f, -0x1.bd575cp-5f,
        -0x1.9d2a8ep-4f, 0x1.c49292p-2f, 0x1.14c23p-2f},
      {0x1.6p-1f, 0x0p+0f, -0x1.0f672ep+2f, -0x1.0e3ca6p+1f, 0x1.eff30cp-6f, 0x1.752a98p-6f, -0x1.9f0552p-5f,
        -0x1.ee29dap-4f, 0x1.a8302p-2f, 0x1.4b9bd4p-2f},
      {0x1.ap-1f, 0x0p+0f, 0x1.ae523ap-2f, 0x1.45a0e6p-3f, -0x1.141838p-10f, 0x1.1690fp-7f, -0x1.79c396p-5f,
        -0x1.1c3418p-3f, 0x1.86f336p-2f, 0x1.7e9a6ep-2f},
      {0x1.ep-1f, 0x0p+0f, 0x1.935c4p+0f, 0x1.9504fep-1f, -0x1.30972cp-7f, 0x1.5af2dcp-8f, -0x1.5005e8p-5f,
        -0x1.3db0fep-3f, 0x1.614a12p-2f, 0x1.ad296ep-2f},
      {0x1.2p+0f, 0x0p+0f, -0x1.c9db9ap-9f, 0x1.f8fb56p-8f, 0x1.758b96p-10f, 0x1.85167cp-7f, -0x1.0a00bap-5f,
        -0x1.6826c8p-3f, 0x1.2195bap-2f, 0x1.e98e42p-2f},
      {0x1.6p+0f, 0x0p+0f, 0x1.65743p-5f, 0x1.0e0e7cp-4f, -0x1.d400fep-12f, 0x1.7aaf36p-7f, -0x1.4245f2p-6f,
        -0x1.9056fp-3f, 0x1.84382ep-3f, 0x1.131d12p-1f},
      {0x1.ap+0f, 0x0p+0f, 0x1.1b2b94p-7f, 0x1.eccc3ap-6f, -0x1.73bba6p-14f, 0x1.acf868p-7f, -0x1.871aep-8f,
        -0x1.a41fe2p-3f, 0x1.6c6de6p-4f, 0x1.24fdbcp-1f},
      {0x1.ep+0f, 0x0p+0f, 0x1.4267d8p-9f, -0x1.8f6a96p-5f, -0x1.106e3ap-11f, 0x1.ed5202p-7f, 0x1.0394fcp-7f,
        -0x1.a2a2acp-3f, -0x1.c5cfaep-7f, 0x1.29cb88p-1f},
      {0x1.2p+1f, 0x0p+0f, -0x1.180c62p-14f, -0x1.213dc2p-15f, -0x1.4e7c5cp-10f, 0x1.8ae3d8p-7f,
        0x1.c23834p-6f, -0x1.795adcp-3f, -0x1.49acaap-3f, 0x1.18c50cp-1f},
      {0x1.6p+1f, 0x0p+0f, 0x1.2a8b66p-12f, -0x1.2c1ac4p-11f, -0x1.194446p-9f, 0x1.fde7eep-8f, 0x1.8665p-5f,
        -0x1.03b86ap-3f, -0x1.46b28ap-2f, 0x1.b43216p-2f},
      {0x1.ea7558p+1f, -0x1.4a121ep-24f, 0x1.b59accp-15f, 0x1.7aaa16p-13f, -0x1.244ccap-9f, -0x1.536a1ep-8f,
        0x1.b589bp-5f, 0x1.ae8a1cp-5f, -0x1.9c6cf6p-2f, 0x0p+0f},
      {0x1.ea7558p+1f, -0x1.4a121ep-24f, -0x1.33102ap-14f, 0x1.45d208p-14f, -0x1.26f9e6p-9f, -0x1.5343c6p-8f,
        0x1.b58b9p-5f, 0x1.ae8a32p-5f, -0x1.9c6cf6p-2f, 0x0p+0f},
      {0x1.ea7558p+1f, -0x1.4a121ep-24f, 0x1.a94ec2p-16f, 0x1.cafd22p-13f, -0x1.2ad8eap-9f, -0x1.51a6b6p-8f,
        0x1.b576fep-5f, 0x1.ae8d5ap-5f, -0x1.9c6cfcp-2f, 0x0p+0f},
      {0x1.6p+2f, 0x0p+0f, -0x1.7ce1fcp-16f, 0x1.4fa3e2p-12f, 0x1.08fb14p-10f, -0x1.75252ap-7f,
        -0x1.2093dep-6f, 0x1.47ca3ap-3f, 0x1.c47dep-5f, -0x1.5da1fap-2f},
      {0x1.c0ff6p+2f, -0x1.8971b6p-23f, -0x1.7d4d94p-15f, -0x1.ec684p-14f, 0x1.15ae48p-9f, 0x1.9b6628p-9f,
        -0x1.80c2dep-5f, -0x1.5e6f7ep-6f, 0x1.33518cp-2f, 0x0p+0f},
      {0x1.c0ff6p+2f, -0x1.8971b6p-23f, -0x1.10c394p-15f, -0x1.309fp-13f, 0x1.16040cp-9f, 0x1.996826p-9f,
        -0x1.80c4b8p-5f, -0x1.5e71cap-6f, 0x1.33518cp-2f, 0x0p+0f},
    };
    return piecewise(rows, T(0.5), 2, x);
  } else {
    static constexpr T rows[16][15] = {
      {0x1.2p-1, 0x0p+0, 0x1.0701abde0e52fp+0, -0x1.64be82e5085d8p-12, -0x1.abb5b47cfd667p-7,
        0x1.2e1b55644e0b6p-18, 0x1.19462b392aefap-14, -0x1.8800c7162252bp-15, -0x1.ab5b8b3465233p-13,
        0x1.27319e18a65ffp-9, 0x1.ca2a2dbe477dep-8, -0x1.be0ae83a823ep-5, -0x1.9d46d2528c9dbp-4,
        0x1.c49294c810e73p-2, 0x1.14c230e1fadf4p-2},
      {0x1.6p-1, 0x0p+0, -0x1.2561c5a6e24fep+1, -0x1.a57023708fafap-11, 0x1.dce87dc85d9bep-6,
        0x1.497aebd4d1d0fp-17, -0x1.22030ffca299fp-13, -0x1.6a171aec56246p-15, -0x1.fcde249cbe4dep-13,
        0x1.11375e1b82666p-9, 0x1.118a2f051b5d9p-7, -0x1.9e97cb0304e92p-5, -0x1.ee0c4ef72aae4p-4,
        0x1.a8301e8134881p-2, 0x1.4b9bd313bf106p-2},
      {0x1.ap-1, 0x0p+0, 0x1.68fc58ca7deebp+0, 0x1.017ed554d1b28p-10, -0x1.2559f53439c08p-6,
        -0x1.6c3a053803564p-17, 0x1.8187667b60f92p-14, -0x1.462eba63fa989p-15, -0x1.24afb308a4fabp-12,
        0x1.ef11380d4e4c7p-10, 0x1.3a44f79fdc22dp-7, -0x1.79d0247496141p-5, -0x1.1c3535fdd2d87p-3,
        0x1.86f33636f54e5p-2, 0x1.7e9a6e11edb4cp-2},
      {0x1.ep-1, 0x0p+0, 0x1.7c070cf5403b4p+0, -0x1.3f53f88696135p-11, -0x1.34dbb6aaa893dp-6,
        0x1.f41158c3e166p-18, 0x1.971b2229fa04dp-14, -0x1.1f201ac67f0ffp-15, -0x1.46491ab691e96p-12,
        0x1.b5031d5e814c1p-10, 0x1.5eb842a96fc5dp-7, -0x1.503437e0fa109p-5, -0x1.3db687aafbbaap-3,
        0x1.614a12c666113p-2, 0x1.ad296e588f741p-2},
      {0x1.2p+0, 0x0p+0, -0x1.26ffdd80b05f1p-11, 0x1.33b3b3edaa53dp-21, 0x1.deb97ce50ac6ap-16,
        0x1.3d0083688a041p-22, 0x1.53494c7a83b93p-18, -0x1.b802d0fee62f2p-16, -0x1.6fbe053dea4c2p-12,
        0x1.533034fedf955p-10, 0x1.8c5097b3f32a4p-7, -0x1.09fd826a66321p-5, -0x1.6827afc142a92p-3,
        0x1.2195b9a4904ffp-2, 0x1.e98e423a36ba4p-2},
      {0x1.6p+0, 0x0p+0, 0x1.45b1359ea6a8bp-11, -0x1.3cd267257aa7bp-22, -0x1.093e6efc3bc79p-15,
        0x1.8d8e8ec551235p-23, 0x1.c7980a8241ceep-18, -0x1.e2a693902307cp-17, -0x1.952f71b541324p-12,
        0x1.832b5e4c993ccp-11, 0x1.b61ee2a5766fep-7, -0x1.426c4001f780fp-6, -0x1.905e5ea4e7bebp-3,
        0x1.8438305156f38p-3, 0x1.131d12edf35f4p-1},
      {0x1.ap+0, 0x0p+0, 0x1.194a07cf7da55p-10, 0x1.f2f40b5848c5ep-23, -0x1.c9be655c258dcp-15,
        0x1.38a6260160ab1p-30, 0x1.f395001324878p-18, -0x1.dba6697e31eaep-20, -0x1.a4138d54edd17p-12,
        0x1.3104c976dc38ap-13, 0x1.c84bc01ffedd5p-7, -0x1.87390451b7a78p-8, -0x1.a4234d494cadbp-3,
        0x1.6c6de6e704922p-4, 0x1.24fdbc6d9f415p-1},
      {0x1.ep+0, 0x0p+0, -0x1.0fb28a4b19cf2p-10, 0x1.2327f9eb479e4p-25, 0x1.b912ad7d33e4ep-15,
        -0x1.41477af05a2bcp-23, 0x1.5cc426137558bp-18, 0x1.6d81bdc2dfbe9p-17, -0x1.9ba3e6aada515p-12,
        -0x1.da2f87019ae6fp-12, 0x1.c1f8d6449e826p-7, 0x1.039084162d87cp-7, -0x1.a29d40389bb29p-3,
        -0x1.c5cfabb511618p-7, 0x1.29cb87526959fp-1},
      {0x1.2p+1, 0x0p+0, -0x1.303d3283dbc82p-22, 0x1.e229964ba950dp-29, 0x1.1ed549b0072a2p-28,
        -0x1.8bd76035db9cbp-22, 0x1.664ef94c56183p-18, 0x1.dd07686b9d662p-16, -0x1.64eb5a970c402p-12,
        -0x1.50f9806b1ae23p-10, 0x1.8bfcef02c5e8ep-7, 0x1.c2393af909268p-6, -0x1.795b6928a71e1p-3,
        -0x1.49acaa2116f52p-3, 0x1.18c50c47440ddp-1},
      {0x1.6p+1, 0x0p+0, -0x1.3538bebf2784ep-26, 0x1.801f2e3f8e27bp-28, -0x1.d2e13fc13e657p-26,
        -0x1.3968f670d8e51p-21, 0x1.a7e5065e58706p-19, 0x1.7fe01a5083f51p-15, -0x1.b42d1ac130024p-13,
        -0x1.164bc8f7c2d4cp-9, 0x1.fb4ad78715f9ep-8, 0x1.8663ed0e63296p-5, -0x1.03b7c2bb86984p-3,
        -0x1.46b289f8ff62cp-2, 0x1.b4321558d2f04p-2},
      {0x1.ea75575af6f09p+1, -0x1.60155a9d1b256p-53, -0x1.32af6d7212459p-36, 0x1.76735371afec5p-28,
        0x1.22d803199fefcp-25, -0x1.328fc691d90e3p-21, -0x1.976321b1b78b8p-19, 0x1.83a2a7cc6e42fp-15,
        0x1.6e4c70bc26b26p-13, -0x1.24b33f28bfe3ap-9, -0x1.53754496d8f0ep-8, 0x1.b589d1daf7c94p-5,
        0x1.ae8a39f530d68p-5, -0x1.9c6cf582cbd91p-2, 0x0p+0},
      {0x1.ea75575af6f09p+1, -0x1.60155a9d1b256p-53, -0x1.b89a2684c364cp-29, 0x1.63451645b0ae6p-30,
        0x1.0c91d2c1c52fcp-25, -0x1.338248bf53b9dp-21, -0x1.97970313998d6p-19, 0x1.83a073e46c33fp-15,
        0x1.6e4c2d18c2de4p-13, -0x1.24b3409a0bcfdp-9, -0x1.537544c32e9e4p-8, 0x1.b589d1da13ac8p-5,
        0x1.ae8a39f51ad01p-5, -0x1.9c6cf582cbf7fp-2, 0x0p+0},
      {0x1.ea75575af6f09p+1, -0x1.60155a9d1b256p-53, -0x1.bc6853a5526bep-32, 0x1.69c31fb58cedfp-28,
        0x1.0e1a82a6b70fbp-25, -0x1.32c5b6f2aaffcp-21, -0x1.97c565422272p-19, 0x1.83a237dd135dep-15,
        0x1.6e4bf7d3f695dp-13, -0x1.24b33f7fc6dfap-9, -0x1.537544e2da859p-8, 0x1.b589d1daa6f32p-5,
        0x1.ae8a39f50e62cp-5, -0x1.9c6cf582cbe94p-2, 0x0p+0},
      {0x1.6p+2, 0x0p+0, -0x1.85b7c9e6f3e97p-32, -0x1.9d8363c3a456bp-29, 0x1.c04e12a202b1cp-25,
        0x1.6ddcfee5434a1p-22, -0x1.5d75b15e5d959p-18, -0x1.9f84d96806c0dp-16, 0x1.592d7c0f5c948p-12,
        0x1.09340095536e7p-10, -0x1.7540825538567p-7, -0x1.20944ba66c429p-6, 0x1.47ca6cd150ab3p-3,
        0x1.c47de19a97632p-5, -0x1.5da1fac37d47bp-2},
      {0x1.c0ff5f3b4725p+2, -0x1.b226d9d243827p-54, 0x1.36d8ac11a3a93p-36, -0x1.6828dfb4de6f2p-28,
        -0x1.e28d7ff0343efp-26, 0x1.2fb7e51ac1db7p-21, 0x1.42437df0b19bdp-19, -0x1.796af514f75e3p-15,
        -0x1.07359512a111p-13, 0x1.13fbc7ba9625ap-9, 0x1.9a4b292b0ea78p-9, -0x1.80c83bdef186fp-5,
        -0x1.5e70dc60365a3p-6, 0x1.33518b3874e8ap-2, 0x0p+0},
      {0x1.c0ff5f3b4725p+2, -0x1.b226d9d243827p-54, 0x1.6f9c4124a4e34p-32, -0x1.573a68151312p-28,
        -0x1.ced063472bb5ap-26, 0x1.30055e1e6c594p-21, 0x1.425935dbc44e1p-19, -0x1.796a7f6ed2ed2p-15,
        -0x1.07358c1b51f22p-13, 0x1.13fbc7db2fa3p-9, 0x1.9a4b292d58983p-9, -0x1.80c83bdeed45bp-5,
        -0x1.5e70dc6036332p-6, 0x1.33518b3874e8ap-2, 0x0p+0},
    };
    return piecewise(rows, T(0.5), 2, x);
  }
}
//: y1_pieces
// Y1(x)
GENERIC T y1_pieces(T x) {
  if constexpr (IS_FLOAT) {
    static constexpr T rows[16][10] = {
      {0x1.2p-1f, 0x0p+0f, 0x1.39b8cap+5f, -0x1.df71bcp+4f, 0x1.41eecep+4f, -0x1.670bc8p+3f, 0x1.8bfc5cp+2f,
        -0x1.9ccedep+1f, 0x1.014af4p+1f, -0x1.54dfd4p+0f},
      {0x1.6p-1f, 0x0p+0f, 0x1.de694ap+1f, -0x1.a7f1f2p+2f, 0x1.81bc5ap+2f, -0x1.063432p+2f, 0x1.5c95b6p+1f,
        -0x1.a97f9p+0f, 0x1.6cfb9cp+0f, -0x1.1eeddap+0f},
      {0x1.ap-1f, 0x0p+0f, -0x1.d8c206p-3f, -0x1.59908ap-3f, 0x1.1a0116p+1f, -0x1.c829b8p+0f, 0x1.5b95a4p+0f,
        -0x1.dd609ep-1f, 0x1.1ca69ap+0f, -0x1.ed9e1ap-1f},
      {0x1.ep-1f, 0x0p+0f, -0x1.bcb434p+0f, -0x1.845d72p-1f, 0x1.e1fd86p-1f, -0x1.b96ccap-1f, 0x1.77a2e8p-1f,
        -0x1.1bbcc2p-1f, 0x1.dca172p-1f, -0x1.acbf58p-1f},
      {0x1.2p+0f, 0x0p+0f, 0x1.5fc744p-3f, -0x1.ff7848p-3f, 0x1.3ce7fap-2f, -0x1.623696p-2f, 0x1.43fdap-2f,
        -0x1.1b2a16p-2f, 0x1.90937cp-1f, -0x1.5b54ecp-1f},
      {0x1.6p+0f, 0x0p+0f, 0x1.712e1cp-4f, -0x1.2e97b4p-4f, 0x1.7772p-4f, -0x1.015fd4p-3f, 0x1.a3a39cp-4f,
        -0x1.0ff59ep-3f, 0x1.5f89cap-1f, -0x1.fc23d8p-2f},
      {0x1.ap+0f, 0x0p+0f, 0x1.2cb96ep-8f, -0x1.2ff146p-6f, 0x1.22be84p-5f, -0x1.b07766p-5f, 0x1.371538p-6f,
        -0x1.77c362p-4f, 0x1.441d74p-1f, -0x1.53a7b4p-2f},
      {0x1.193beep+1f, -0x1.6401b8p-24f, 0x1.b9e7c2p-9f, 0x1.aeebd6p-15f, 0x1.24c3d8p-7f, -0x1.1a2aa2p-8f,
        -0x1.0c67ccp-5f, -0x1.e56584p-4f, 0x1.0aa492p-1f, 0x0p+0f},
      {0x1.193beep+1f, -0x1.6401b8p-24f, 0x1.082596p-10f, -0x1.566626p-9f, 0x1.e5e374p-8f, -0x1.3a686ep-8f,
        -0x1.0d299ep-5f, -0x1.e56f84p-4f, 0x1.0aa484p-1f, 0x0p+0f},
      {0x1.193beep+1f, -0x1.6401b8p-24f, 0x1.a37c78p-13f, -0x1.a3b612p-10f, 0x1.b6309ap-8f, -0x1.23c16ap-8f,
        -0x1.0dfb5ep-5f, -0x1.e55edap-4f, 0x1.0aa46p-1f, 0x0p+0f},
      {0x1.ap+1f, 0x0p+0f, 0x1.888d72p-12f, -0x1.93c3cp-18f, 0x1.67e22ep-11f, 0x1.852686p-7f, -0x1.aac07p-8f,
        -0x1.9615b6p-3f, 0x1.5f17d8p-3f, 0x1.84e476p-2f},
      {0x1.ep+1f, 0x0p+0f, 0x1.14d24ap-14f, -0x1.90eff4p-11f, -0x1.6d2424p-11f, 0x1.86f05cp-7f,
        0x1.254e68p-6f, -0x1.84915p-3f, -0x1.a41c9ap-6f, 0x1.a9d982p-2f},
      {0x1.5b7fe4p+2f, 0x1.d0f606p-23f, 0x1.aaff02p-15f, 0x1.31f81ep-13f, -0x1.1d4216p-9f, -0x1.1186fep-8f,
        0x1.a14c1ep-5f, 0x1.00b4aap-5f, -0x1.5c7c6ap-2f, 0x0p+0f},
      {0x1.5b7fe4p+2f, 0x1.d0f606p-23f, 0x1.95485cp-15f, 0x1.302aaep-13f, -0x1.1c1036p-9f, -0x1.109ea8p-8f,
        0x1.a15e02p-5f, 0x1.00b9f2p-5f, -0x1.5c7c56p-2f, 0x0p+0f},
      {0x1.5b7fe4p+2f, 0x1.d0f606p-23f, 0x1.70e768p-17f, 0x1.1c83cep-12f, -0x1.396104p-9f, -0x1.0150a2p-8f,
        0x1.a034acp-5f, 0x1.011b44p-5f, -0x1.5c7ep-2f, 0x0p+0f},
      {0x1.13127ap+3f, 0x1.cc2d36p-22f, -0x1.4a9a56p-15f, -0x1.1c402cp-14f, 0x1.12a5cap-9f, 0x1.49f3b4p-9f,
        -0x1.630c1ap-5f, -0x1.0252fcp-6f, 0x1.15fa74p-2f, 0x0p+0f},
    };
    return piecewise(rows, T(0.5), 2, x);
  } else {
    static constexpr T rows[16][17] = {
      {0x1.2p-1, 0x0p+0, -0x1.3b6b9e3b17ae3p+12, 0x1.066de150e4b09p+11, -0x1.14944426c6547p+10,
        0x1.3c7ddb8636ep+9, -0x1.64612df66de8ap+8, 0x1.90a025bbdd843p+7, -0x1.c26b559daae3bp+6,
        0x1.fa41552ee4586p+5, -0x1.1c59bd17857a3p+5, 0x1.3f1f6a2a28eb4p+4, -0x1.65b39cf9cd4c1p+3,
        0x1.8c024b4485b9cp+2, -0x1.9cd1a2d920fa1p+1, 0x1.014af25dc723ep+1, -0x1.54dfd34c830f7p+0},
      {0x1.6p-1, 0x0p+0, -0x1.4020250005ef2p+12, 0x1.f4f6b6a374aeep+6, -0x1.4f78ed919aa39p+3,
        0x1.c78692cab3b8p+5, -0x1.3c9aadd9474aap+5, 0x1.ae63109892ad7p+4, -0x1.2798ee28872f5p+4,
        0x1.95eaf2ed84ca1p+3, -0x1.1675a85b3e87cp+3, 0x1.7d9b3c990ec33p+2, -0x1.0541154052b3bp+2,
        0x1.5c9a23ceefb27p+1, -0x1.a9817d0be223p+0, 0x1.6cfb9aba1d4abp+0, -0x1.1eedd9c1f2bd8p+0},
      {0x1.ap-1, 0x0p+0, -0x1.21ffaf5423d3cp+11, 0x1.cf914e8749bc7p+3, 0x1.853a30ecc5cb4p+4,
        0x1.e86dc6597a477p+2, -0x1.9b27d479fdb91p+2, 0x1.437f39548881bp+2, -0x1.067573be787b3p+2,
        0x1.a9bf11eb95d6fp+1, -0x1.58dd6c1dcd6f2p+1, 0x1.1713f84329dbp+1, -0x1.c3b5aa241c062p+0,
        0x1.5b98330a6c9d2p+0, -0x1.dd65141c8cb5fp-1, 0x1.1ca699c9f711dp+0, -0x1.ed9e19714809fp-1},
      {0x1.ep-1, 0x0p+0, -0x1.eb8a9a0267ac4p+9, 0x1.169c3207bf32dp+1, 0x1.9d0fcf3542fd7p+3,
        0x1.5e1a552c4e06ap+0, -0x1.5f6df327fd6dep+0, 0x1.34e3ec96fdafap+0, -0x1.210614cc6dc03p+0,
        0x1.0e55df14a4c9bp+0, -0x1.f8cfea951a65p-1, 0x1.d760b6054918fp-1, -0x1.b89c1bb1d073ap-1,
        0x1.77a8f334ba914p-1, -0x1.1bbd2b045a544p-1, 0x1.dca17107b9071p-1, -0x1.acbf57f2ddca8p-1},
      {0x1.2p+0, 0x0p+0, -0x1.917be937b2291p-3, 0x1.0513ea1c1773bp-3, -0x1.0e7c3775306e8p-3,
        0x1.3b2d21c7c7693p-3, -0x1.62a7e54f33984p-3, 0x1.8e0cf7adb8f6ap-3, -0x1.bebc7aad55978p-3,
        0x1.f4b7800dcb3ecp-3, -0x1.17fc5b72e7bdap-2, 0x1.3abcb511edb22p-2, -0x1.616d3b6d99841p-2,
        0x1.44021de6cf618p-2, -0x1.1b2bbd4fee859p-2, 0x1.90937ad227a3dp-1, -0x1.5b54eb93cedd3p-1},
      {0x1.6p+0, 0x0p+0, -0x1.1da689da09f92p-5, 0x1.f2f467d3ee8dp-8, -0x1.114808bf7f7c7p-7,
        0x1.c4a570d2f8475p-7, -0x1.37793001cb1a7p-6, 0x1.aa5016f0dde0cp-6, -0x1.241173925119p-5,
        0x1.8f1db59f78f9p-5, -0x1.101d32d537936p-4, 0x1.7c4cf81b9552bp-4, -0x1.01bffb103baedp-3,
        0x1.a398f175ab654p-4, -0x1.0ff4e521073edp-3, 0x1.5f89cacf80443p-1, -0x1.fc23d82d1ea13p-2},
      {0x1.ap+0, 0x0p+0, -0x1.0662f5b4ea50ap-3, 0x1.fef31c62961b7p-11, 0x1.a05c626724bep-8,
        0x1.e2c645bc1d3dfp-10, -0x1.a15d45a02366cp-9, 0x1.3f5183240be76p-8, -0x1.0218f9b8daab9p-7,
        0x1.9edf73c289e93p-7, -0x1.4ec10b4483579p-6, 0x1.20e81406b07fdp-5, -0x1.b00293ddb2d4cp-5,
        0x1.371ca705f6a75p-6, -0x1.77c3d9acf40ddp-4, 0x1.441d73e1b39dep-1, -0x1.53a7b3f0dfb71p-2},
      {0x1.193bed4dff243p+1, -0x1.bd1e50d219bfdp-55, -0x1.707c52c428f6ep-15, -0x1.aacc37f60ceffp-14,
        -0x1.8cce9b542ea59p-13, -0x1.cee433651a1dcp-14, -0x1.c2af586256587p-13, 0x1.803180b0a8733p-13,
        -0x1.15577be3db74cp-11, 0x1.1641c9a33d4c1p-10, -0x1.544fad4e6d253p-9, 0x1.e66ed83839e2fp-8,
        -0x1.3a6e404816397p-8, -0x1.0d2af5b637e94p-5, -0x1.e56f82263ffcfp-4, 0x1.0aa48442ecd04p-1, 0x0p+0},
      {0x1.193bed4dff243p+1, -0x1.bd1e50d219bfdp-55, -0x1.f631927ebc246p-19, 0x1.5b76a91b17556p-17,
        -0x1.7ace8cef3908ap-16, 0x1.9d10a7f0b30e7p-15, -0x1.c3f83182baee8p-14, 0x1.eea814ba4fbe6p-13,
        -0x1.0b2d8867d6ebp-11, 0x1.17ab4a5059e2p-10, -0x1.5429dc59bb40bp-9, 0x1.e671c7d20f2ecp-8,
        -0x1.3a6dec372a3afp-8, -0x1.0d2af4e9327c9p-5, -0x1.e56f82217b8fp-4, 0x1.0aa48442f014bp-1, 0x0p+0},
      {0x1.193bed4dff243p+1, -0x1.bd1e50d219bfdp-55, -0x1.bb4248337cd2ep-23, 0x1.13360b2e303aep-19,
        -0x1.55edd2c02998dp-17, 0x1.2324034e52871p-15, -0x1.8bba74227d18cp-14, 0x1.da7401c95838bp-13,
        -0x1.085be24f6b072p-11, 0x1.170f9a277f952p-10, -0x1.54102cc33ca9p-9, 0x1.e66e9a4a7207ep-8,
        -0x1.3a6d5a33b3f57p-8, -0x1.0d2af72740cdap-5, -0x1.e56f820be6aa9p-4, 0x1.0aa48442d82p-1, 0x0p+0},
      {0x1.ap+1, 0x0p+0, -0x1.978c33fad433ap-18, 0x1.12b2e8807f172p-25, 0x1.598bb91e704cap-20,
        0x1.d9304958ea75bp-22, -0x1.b026b9b9db6f4p-20, 0x1.31f6ce4bc20b8p-18, -0x1.1465b5c4d020dp-17,
        0x1.67c3ca50ca0f6p-15, -0x1.1918d1645acbcp-11, 0x1.7a00b82847689p-11, 0x1.870ee16b9c51dp-7,
        -0x1.aad0fa0338269p-8, -0x1.9616ab5a7d533p-3, 0x1.5f17d8cd42b08p-3, 0x1.84e476f773438p-2},
      {0x1.ep+1, 0x0p+0, -0x1.4816426ff848dp-18, 0x1.090085cf00635p-27, 0x1.2e41c63fe24bdp-20,
        0x1.5682345f27034p-24, -0x1.e5f4424b26ce4p-22, 0x1.a21a6cf3721ep-21, 0x1.d8082f9721b03p-20,
        0x1.288dc87090a47p-15, -0x1.ae5f48633606ep-12, -0x1.6b749f5f62447p-11, 0x1.85aa42f370624p-7,
        0x1.254e042dcf725p-6, -0x1.8490ac36aa34bp-3, -0x1.a41c995e8079dp-6, 0x1.a9d9815adc5afp-2},
      {0x1.5b7fe4e87b02ep+2, 0x1.dfe7bac228e8cp-52, -0x1.7455ae1b5cf07p-34, -0x1.776b8d9ab0c79p-31,
        -0x1.ce644a6d3ca69p-29, -0x1.687b46e0be317p-29, 0x1.4f3394f076248p-27, -0x1.312070ce730f2p-21,
        -0x1.836a71a02e51cp-19, 0x1.8593b74ef574ap-15, 0x1.337712f9923bdp-13, -0x1.1be70072939a3p-9,
        -0x1.10a32f7b36b3ep-8, 0x1.a15d92bb23989p-5, 0x1.00b9f8528bf25p-5, -0x1.5c7c556f14639p-2, 0x0p+0},
      {0x1.5b7fe4e87b02ep+2, 0x1.dfe7bac228e8cp-52, 0x1.c7031c70d01e7p-34, -0x1.923fdeb36bbe4p-34,
        -0x1.e60ad577d6572p-32, 0x1.84e159e5e4b51p-28, 0x1.b65a7998acabp-26, -0x1.25608b57d8d1p-21,
        -0x1.806197d10ea78p-19, 0x1.85b941f74a259p-15, 0x1.337c7e13e8eddp-13, -0x1.1be6db9965288p-9,
        -0x1.10a329e2c20ccp-8, 0x1.a15d92dfe3fe5p-5, 0x1.00b9f8571ca1dp-5, -0x1.5c7c556f0c19ap-2, 0x0p+0},
      {0x1.5b7fe4e87b02ep+2, 0x1.dfe7bac228e8cp-52, 0x1.f5dd0abfd37e7p-40, -0x1.a428adb37d38p-36,
        -0x1.4c59b1514a40ep-32, 0x1.72eb90189992p-28, 0x1.bc7e588310361p-26, -0x1.25a5b65320d7ep-21,
        -0x1.804e2ea1d210cp-19, 0x1.85b83d47ab5a4p-15, 0x1.337ca78168a34p-13, -0x1.1be6dcd5c2b9fp-9,
        -0x1.10a329abfdd87p-8, 0x1.a15d92de455d6p-5, 0x1.00b9f8575892bp-5, -0x1.5c7c556f0c997p-2, 0x0p+0},
      {0x1.13127ae6169b4p+3, 0x1.479cc068d9046p-52, 0x1.21b63dc54d253p-40, 0x1.76fed26960af5p-35,
        0x1.13f7ff682041p-32, -0x1.3559c2ab6292bp-28, -0x1.9ce84dfe190eep-26, 0x1.2c3fac19e3c1ep-21,
        0x1.17870d4557039p-19, -0x1.6f7a4873b96e5p-15, -0x1.b50d0570fcc2cp-14, 0x1.07a67abe82e71p-9,
        0x1.3ced2ae0992d2p-9, -0x1.6395dfe1db51bp-5, -0x1.02b3933c1b677p-6, 0x1.15f993fceba53p-2, 0x0p+0},
    };
    return piecewise(rows, T(0.5), 2, x);
  }
}
//: modulus1
// sqrt(a) |J1(a) + i Y1(a)|, of 1 / a^2
GENERIC T modulus1(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, 0x1.cc02e6p-2f, -0x1.36918cp-3f, 0x1.325baap-3f, 0x1.988454p-1f);
  } else {
    return horner(x, -0x1.8cf0923ed1f64p+38, 0x1.8cb5e7a4718d3p+35, -0x1.771c227f2f2e1p+31,
      0x1.cb8f0ce0903a9p+26, -0x1.b13fcd26866b8p+21, 0x1.7206a99bda153p+16, -0x1.5918087a80591p+11,
      0x1.a6c08926b30cp+6, -0x1.8b330a538bb2cp+2, 0x1.48fa2f885ad28p-1, -0x1.3bf658432f6c7p-3,
      0x1.32633e6def305p-3, 0x1.9884533d43651p-1);
  }
}
//: phase1
// a (arg(J1(a) + i Y1(a)) - a + 3 pi / 4), of 1 / a^2
GENERIC T phase1(T x) {
  if constexpr (IS_FLOAT) {
    return horner(x, -0x1.a5768ep+0f, 0x1.7456c4p-2f, -0x1.4ff0f6p-3f, 0x1.7ffffep-2f);
  } else {
    return horner(x, 0x1.16b3b9e859324p+42, -0x1.0d6a0fd942988p+39, 0x1.e9c9a07fdf757p+34,
      -0x1.1d9286b5524b3p+30, 0x1.f7f10d3118d8p+24, -0x1.87d692b5b8e1cp+19, 0x1.3ffdc4cead662p+14,
      -0x1.486b19d22995bp+9, 0x1.e9e4fff74f537p+4, -0x1.2f4825e8e7892p+1, 0x1.7bcccc4bdca0dp-2,
      -0x1.4fffffffe4a54p-3, 0x1.7fffffffffff9p-2);
  }
}
