//! QUIC is always encrypted. A room has no name that anyone could vouch for, so the host makes up a
//! certificate and the joiner takes any. The game's version is the name of the protocol.

use super::connection::limits;
use quinn::crypto::rustls::{QuicClientConfig, QuicServerConfig};
use quinn::rustls::client::danger::{
    HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier,
};
use quinn::rustls::crypto::{self, WebPkiSupportedAlgorithms};
use quinn::rustls::pki_types::{CertificateDer, PrivatePkcs8KeyDer, ServerName, UnixTime};
use quinn::rustls::{self, DigitallySignedStruct, SignatureScheme};
use quinn::{ClientConfig, ServerConfig};
use std::sync::Arc;

pub const SERVER_NAME: &str = "tank-battle";
const BUILT_IN: &str = "the library's own keys and ciphers suit QUIC";

#[allow(
    deprecated,
    reason = "they lack only ciphers against quantum computers, and need no tool but a C compiler"
)]
fn ciphers() -> Arc<crypto::CryptoProvider> {
    Arc::new(crypto::ring::default_provider())
}

pub fn server(version: &str) -> ServerConfig {
    let own = rcgen::generate_simple_self_signed([SERVER_NAME.to_owned()]).expect(BUILT_IN);
    let key = PrivatePkcs8KeyDer::from(own.signing_key.serialize_der());
    let builder = rustls::ServerConfig::builder_with_provider(ciphers())
        .with_safe_default_protocol_versions();
    let mut tls = builder
        .expect(BUILT_IN)
        .with_no_client_auth()
        .with_single_cert(vec![own.cert.into()], key.into())
        .expect(BUILT_IN);
    tls.alpn_protocols = vec![version.into()];
    let mut config =
        ServerConfig::with_crypto(Arc::new(QuicServerConfig::try_from(tls).expect(BUILT_IN)));
    config.transport_config(Arc::new(limits())).max_incoming(64).incoming_buffer_size(16 << 10);
    config
}

pub fn client(version: &str) -> ClientConfig {
    let any = AnyCertificate(ciphers().signature_verification_algorithms);
    let builder = rustls::ClientConfig::builder_with_provider(ciphers())
        .with_safe_default_protocol_versions()
        .expect(BUILT_IN)
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(any));
    let mut tls = builder.with_no_client_auth();
    tls.alpn_protocols = vec![version.into()];
    let mut config = ClientConfig::new(Arc::new(QuicClientConfig::try_from(tls).expect(BUILT_IN)));
    config.transport_config(Arc::new(limits()));
    config
}

/// Asks only that the host has the key of the certificate that it shows.
#[derive(Debug)]
struct AnyCertificate(WebPkiSupportedAlgorithms);

impl ServerCertVerifier for AnyCertificate {
    fn verify_server_cert(
        &self,
        _: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.0)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}
